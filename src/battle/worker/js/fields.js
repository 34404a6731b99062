// Noticing a hook that reads a field which its argument does not have, such as `is_offense`.

// The language looks for these on any object.
const USUALLY_MISSING = ["then", "toJSON"];

// Gives each object in `argument` a prototype that hears of the fields which are not found on it.
function watchFields(argument) {
  const LONGEST_NAME = 60;
  const known = Object.keys(argument);
  for (const key of known) {
    const value = argument[key];
    if (typeof value === "object" && value !== null && !isArray(value)) watchFields(value);
  }
  const get = (usual, name, receiver) => {
    if (typeof name === "string" && !(name in usual) && !USUALLY_MISSING.includes(name)) {
      natives.warnUnknownField(name.slice(0, LONGEST_NAME), known.join(", "));
    }
    return Reflect.get(usual, name, receiver);
  };
  return Object.setPrototypeOf(argument, new Proxy({}, { get }));
}

// Returns a hook's argument as the hook is to get it.
const given = natives.watchesFields ? watchFields : (argument) => argument;
