/*
** The functions that the sandbox's Lua needs from inside the interpreter. Each state has them in
** its registry, under "neondrop". ordered.lua describes them as `neondrop.Natives`.
**
** Keys are ordered as numbers, strings, booleans, the standard library's functions, and then all
** other objects as they were made. The library's functions are bare addresses with no serial
** number, so the caller gives a table with a rank for each.
*/

typedef enum NeondropKind {
  NEONDROP_NUMBER,
  NEONDROP_STRING,
  NEONDROP_BOOLEAN,
  NEONDROP_BUILT_IN,
  NEONDROP_OBJECT
} NeondropKind;

typedef struct NeondropKey {
  TValue value;
  NeondropKind kind;
  /* The place among its kind, for all but numbers and strings. */
  lua_Unsigned rank;
} NeondropKey;

/* Reads the key at `index` of the stack. The ranks are the running function's first argument. */
static NeondropKey neondrop_key(lua_State *L, int index) {
  NeondropKey key;
  key.value = *s2v(L->ci->func.p + lua_absindex(L, index));
  key.rank = 0;
  if (ttisnumber(&key.value)) {
    key.kind = NEONDROP_NUMBER;
  } else if (ttisstring(&key.value)) {
    key.kind = NEONDROP_STRING;
  } else if (ttisboolean(&key.value)) {
    key.kind = NEONDROP_BOOLEAN;
    key.rank = ttistrue(&key.value);
  } else if (iscollectable(&key.value) && neondrop_tag(gcvalue(&key.value)) != NULL) {
    key.kind = NEONDROP_OBJECT;
    key.rank = neondrop_tag(gcvalue(&key.value))->serial;
  } else {
    key.kind = NEONDROP_BUILT_IN;
    lua_pushvalue(L, index);
    lua_rawget(L, 1);
    key.rank = (lua_Unsigned)lua_tointeger(L, -1);
    lua_pop(L, 1);
  }
  return key;
}

static int neondrop_compare_strings(const TString *one, const TString *other) {
  size_t length = tsslen(one);
  size_t other_length = tsslen(other);
  int order = memcmp(getstr(one), getstr(other), length < other_length ? length : other_length);
  return order != 0 ? order : (length > other_length) - (length < other_length);
}

static int neondrop_compare_keys(const void *first, const void *second) {
  const NeondropKey *one = first;
  const NeondropKey *other = second;
  if (one->kind != other->kind) return one->kind < other->kind ? -1 : 1;
  switch (one->kind) {
    case NEONDROP_NUMBER:
      /* Lua needs no state to compare two numbers. */
      return luaV_lessthan(NULL, &other->value, &one->value)
           - luaV_lessthan(NULL, &one->value, &other->value);
    case NEONDROP_STRING:
      return neondrop_compare_strings(tsvalue(&one->value), tsvalue(&other->value));
    default:
      return (one->rank > other->rank) - (one->rank < other->rank);
  }
}

static void neondrop_push_key(lua_State *L, const NeondropKey *key) {
  lua_pushnil(L);
  setobj2s(L, L->top.p - 1, &key->value);
}

/* least_key(ranks, owner): emptying a set with `next` asks this once for each key. */
static int neondrop_least_key(lua_State *L) {
  NeondropKey least;
  lua_pushnil(L);
  if (!lua_next(L, 2)) return 0;
  least = neondrop_key(L, -2);
  for (lua_pop(L, 1); lua_next(L, 2); lua_pop(L, 1)) {
    NeondropKey key = neondrop_key(L, -2);
    if (neondrop_compare_keys(&key, &least) < 0) least = key;
  }
  neondrop_push_key(L, &least);
  return 1;
}

/* sorted_keys(ranks, owner, after): a list of the keys, or of those that follow `after`. */
static int neondrop_sorted_keys(lua_State *L) {
  int wants_all = lua_isnoneornil(L, 3);
  int is_sorted = 1;
  int count = 0;
  int index;
  NeondropKey after;
  NeondropKey *keys;
  lua_settop(L, 3);
  after = neondrop_key(L, 3);
  for (lua_pushnil(L); lua_next(L, 2); lua_pop(L, 1)) count++;
  /* The list comes first, since nothing may raise an error while `keys` is held. */
  lua_createtable(L, count, 0);
  if (count == 0) return 1;
  keys = malloc(count * sizeof(NeondropKey));
  if (keys == NULL) return luaL_error(L, "not enough memory");
  count = 0;
  for (lua_pushnil(L); lua_next(L, 2); lua_pop(L, 1)) {
    NeondropKey key = neondrop_key(L, -2);
    if (!wants_all && neondrop_compare_keys(&key, &after) <= 0) continue;
    if (count > 0 && neondrop_compare_keys(&key, &keys[count - 1]) < 0) is_sorted = 0;
    keys[count++] = key;
  }
  if (!is_sorted) qsort(keys, count, sizeof(NeondropKey), neondrop_compare_keys);
  for (index = 0; index < count; index++) {
    neondrop_push_key(L, &keys[index]);
    lua_rawseti(L, -2, index + 1);
  }
  free(keys);
  return 1;
}

/* metamethod(value, name): also from a metatable that is hidden. */
static int neondrop_metamethod(lua_State *L) {
  return luaL_getmetafield(L, 1, lua_tostring(L, 2)) != LUA_TNIL;
}

/* weak_keys(): a new table whose keys really are weak. */
static int neondrop_weak_keys(lua_State *L) {
  lua_newtable(L);
  lua_newtable(L);
  hvalue(s2v(L->top.p - 1))->neondrop.is_weakening = 1;
  lua_pushliteral(L, "k");
  lua_setfield(L, -2, "__mode");
  lua_setmetatable(L, -2);
  return 1;
}

static void neondrop_register_natives(lua_State *L) {
  static const luaL_Reg natives[] = {
    {"least_key", neondrop_least_key},
    {"metamethod", neondrop_metamethod},
    {"sorted_keys", neondrop_sorted_keys},
    {"weak_keys", neondrop_weak_keys},
    {NULL, NULL},
  };
  lua_newtable(L);
  luaL_setfuncs(L, natives, 0);
  lua_setfield(L, LUA_REGISTRYINDEX, "neondrop");
}
