-- A helper whose one key happens to be a mod's key too.
return { options = {} }
