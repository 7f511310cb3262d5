-- A name is looked up from the mod's folder, whichever file asks.
return require("lib.counter").count + 1
