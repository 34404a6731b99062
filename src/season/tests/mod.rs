//! Schedules, playing time, standings, playoffs and forecasts.

mod playing;
mod playoffs;
mod schedules;
