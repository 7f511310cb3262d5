/*
** Makes Lua's results the same in every process, without a copy of its source.
**
** build.rs has the compiler read this file before each of Lua's own. It includes Lua's headers,
** whose guards keep them from being read again, and then replaces some of their macros and
** functions. It relies on Lua's internals, so Cargo.toml pins the version of lua-src.
*/

#define LUA_CORE
#include "lprefix.h"
#include "lua.h"

#include <signal.h>
#include <stdlib.h>
#include <string.h>

/* Lua would seed its string hashes from addresses and the clock. */
#define luai_makeseed(L) (G(L)->objects_made = 0, 0x6e656f6eu)
#define luai_userstateopen(L) neondrop_register_natives(L)

/* What we keep about each table, closure and userdata. */
typedef struct NeondropTag {
  /* From 1, in the order in which the objects were made. */
  lua_Unsigned serial : 62;
  /* Whether a table has ever had a key that is neither a number nor a boolean. */
  lua_Unsigned has_had_object_key : 1;
  /* Whether a table is a metatable whose `__mode` counts. */
  lua_Unsigned is_weakening : 1;
} NeondropTag;

/* While Lua declares its structures, each of these fields brings one of ours with it. */
#define metatable metatable; NeondropTag neondrop
#define nupvalues nupvalues; NeondropTag neondrop
#include "lobject.h"
#undef metatable
#undef nupvalues
#define panic panic; lua_Unsigned objects_made
#include "lstate.h"
#undef panic

#include "lauxlib.h"
#include "ldebug.h"
#include "lfunc.h"
#include "lgc.h"
#include "ltable.h"
#include "lvm.h"

static NeondropTag *neondrop_tag(GCObject *object) {
  switch (object->tt) {
    case LUA_VTABLE: return &gco2t(object)->neondrop;
    case LUA_VLCL: return &gco2lcl(object)->neondrop;
    case LUA_VCCL: return &gco2ccl(object)->neondrop;
    case LUA_VUSERDATA: return &gco2u(object)->neondrop;
    default: return NULL;
  }
}

#include "natives.h"

static GCObject *neondrop_new_object(lua_State *L, int type, size_t size) {
  GCObject *object = luaC_newobj(L, type, size);
  NeondropTag *tag = neondrop_tag(object);
  if (tag != NULL) {
    NeondropTag fresh = {0};
    fresh.serial = ++G(L)->objects_made;
    *tag = fresh;
  }
  return object;
}

/*
** `#` of a table with holes depends on the size of its array part, which Lua chooses afresh when
** it finds no unused slot for a key. Whether it reuses the slot of a removed key depends on
** addresses, and on when the collector last ran. So such a table is only resized when it is truly
** full. Until then this sweeps out its removed keys, and says that there is room.
*/
static int neondrop_make_room(lua_State *L, Table *table) {
  int slots = allocsizenode(table);
  int slot = 0;
  unsigned int length_hint = table->alimit;
  int hint_is_size = isrealasize(table);
  if (!table->neondrop.has_had_object_key) return 0;
  while (slot < slots && !isempty(gval(gnode(table, slot)))) slot++;
  if (slot == slots) return 0;
  luaH_resize(L, table, luaH_realasize(table), slots);
  /* `#` starts its search from the hint, so that must not change either. */
  table->alimit = length_hint;
  if (!hint_is_size) setnorealasize(table);
  return 1;
}

/* Lua sets a node's key in one place, where `t` is the table. */
#undef setnodekey
#define setnodekey(L, node, key) { \
  (node)->u.key_val = (key)->value_; \
  (node)->u.key_tt = (key)->tt_; \
  if (!ttisnumber(key) && !ttisboolean(key)) t->neondrop.has_had_object_key = 1; \
}

/*
** The collector's timing must not show, so a mod's weak tables are strong, and only userdata,
** which no mod can make, is finalised. Lua asks for `__gc` in one place, where `o` is the object.
*/
#undef gfasttm
#define gfasttm(g, meta, event) \
  ((meta) == NULL || ((meta)->flags & (1u << (event))) || !NEONDROP_OBEYS_##event(meta) \
     ? NULL \
     : luaT_gettm(meta, event, (g)->tmname[event]))
#define NEONDROP_OBEYS_TM_GC(meta) (o->tt == LUA_VUSERDATA)
#define NEONDROP_OBEYS_TM_MODE(meta) ((meta)->neondrop.is_weakening)
#undef fasttm
#define fasttm(L, meta, event) \
  ((meta) == NULL || ((meta)->flags & (1u << (event))) \
     ? NULL \
     : luaT_gettm(meta, event, G(L)->tmname[event]))

/* A `__close` would run while a spent budget unwinds the stack. */
static void neondrop_mark_to_close(lua_State *L, StkId variable) {
  const TValue *value = s2v(variable);
  if (!ttisfulluserdata(value) && !ttisnil(luaT_gettmbyobj(L, value, TM_CLOSE))) {
    luaG_runerror(L, "the metamethod `__close` is not available to mods");
  }
  luaF_newtbcupval(L, variable);
}

static void *neondrop_allocate_or_collect(void *state, void *block, size_t old_size, size_t size) {
  lua_State *L = state;
  global_State *g = G(L);
  void *moved = g->frealloc(g->ud, block, old_size, size);
  if (moved == NULL && size > 0 && !g->gcstopem) {
    luaC_fullgc(L, 1);
    moved = g->frealloc(g->ud, block, old_size, size);
  }
  return moved;
}

/* Lua's string buffers would give up at the memory limit, however much of it is garbage. */
static lua_Alloc neondrop_buffer_allocator(lua_State *L, void **state) {
  *state = L;
  return neondrop_allocate_or_collect;
}

/* Whether a call runs one of the Lua functions that stand in for the standard library's. */
static int neondrop_is_stand_in(const CallInfo *call) {
  const TString *source;
  if (call == NULL || !isLua(call)) return 0;
  source = ci_func(call)->p->source;
  return source != NULL && strcmp(getstr(source), "@[sandbox]") == 0;
}

/*
** Pushes the position that starts an error's message. A stand-in and the helpers that it calls
** count as one level with no position, as the C function that they replace would.
*/
static void neondrop_where(lua_State *L, int level) {
  const CallInfo *call = L->ci;
  int depth = 0;
  while (level > 0 && call->previous != NULL) {
    int is_helper =
      neondrop_is_stand_in(call->previous) && (!isLua(call) || neondrop_is_stand_in(call));
    if (!is_helper) level--;
    call = call->previous;
    depth++;
  }
  if (neondrop_is_stand_in(call)) lua_pushliteral(L, "");
  else luaL_where(L, depth);
}

/*
** These send Lua's calls of a function to ours, and leave its definition alone. The first
** argument tells the two apart: it is `L` in a call, and `lua_State *L` in the definition.
*/
#define luaC_newobj(first, type, size) NEONDROP_NEW_##first, type, size)
#define NEONDROP_NEW_lua_State (luaC_newobj)(lua_State
#define NEONDROP_NEW_L neondrop_new_object(L

#define luaF_newtbcupval(first, variable) NEONDROP_CLOSE_##first, variable)
#define NEONDROP_CLOSE_lua_State (luaF_newtbcupval)(lua_State
#define NEONDROP_CLOSE_L neondrop_mark_to_close(L

#define lua_getallocf(first, state) NEONDROP_ALLOCATOR_##first, state)
#define NEONDROP_ALLOCATOR_lua_State (lua_getallocf)(lua_State
#define NEONDROP_ALLOCATOR_L neondrop_buffer_allocator(L

#define luaL_where(first, level) NEONDROP_WHERE_##first, level)
#define NEONDROP_WHERE_lua_State (luaL_where)(lua_State
#define NEONDROP_WHERE_L neondrop_where(L

#define rehash(first, table, key) NEONDROP_REHASH_##first, table, key)
#define NEONDROP_REHASH_lua_State (rehash)(lua_State
#define NEONDROP_REHASH_L if (!neondrop_make_room(L, t)) (rehash)(L
