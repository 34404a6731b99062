// A script's random numbers and its clock, which are the same whenever a seed is played.

Math.random = natives.random;

// The clock moves whenever it is read, so that a loop which waits for it ends.
const EPOCH = Date.UTC(2020, 0, 1);
const RealDate = Date;
let ticks = 0;
const now = () => EPOCH + ticks++;

globalThis.Date = function Date(...parts) {
  if (!new.target) return new RealDate(now()).toString();
  return Reflect.construct(RealDate, parts.length > 0 ? parts : [now()], new.target);
};
Date.now = now;
Date.parse = RealDate.parse;
Date.UTC = RealDate.UTC;
Date.prototype = RealDate.prototype;
RealDate.prototype.constructor = Date;

Object.defineProperty(globalThis, "performance", {
  value: { now: () => ticks++, timeOrigin: EPOCH },
  writable: true,
});
