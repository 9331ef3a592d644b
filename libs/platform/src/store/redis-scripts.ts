import { type CommandParser, defineScript } from 'redis';

// A record is the hash `<ns>:record:<collection>:<id>`, and its id is in the sorted set `<ns>:ids:<collection>`.
// Neither has a TTL, so `volatile-lfu` evicts only `<ns>:cache:<tag>:<key>`.

// eslint-disable-next-line @typescript-eslint/no-unnecessary-type-parameters -- it types the client's method
function script<Reply>(source: string) {
  return defineScript({
    SCRIPT: source,
    NUMBER_OF_KEYS: 0,
    parseCommand: (parser: CommandParser, values: readonly string[]) => parser.pushVariadic([...values]),
    transformReply: undefined as unknown as () => Reply,
  });
}

/** Each takes the namespace first. They make their own key names, so they need one Redis, not a cluster. */
export const scripts = {
  /** collection, ids… → revision and data of each. */
  readRows: script<([string, string] | [null, null])[]>(`
    local rows = {}
    for i = 3, #ARGV do
      rows[i - 2] = redis.call('HMGET', ARGV[1] .. ':record:' .. ARGV[2] .. ':' .. ARGV[i], 'revision', 'data')
    end
    return rows`),

  /** collection, from, to, limit → id, revision and data of each. */
  listRows: script<[string, string, string][]>(`
    local rows = {}
    local index = ARGV[1] .. ':ids:' .. ARGV[2]
    for i, id in ipairs(redis.call('ZRANGEBYLEX', index, '[' .. ARGV[3], '(' .. ARGV[4], 'LIMIT', 0, ARGV[5])) do
      local row = redis.call('HMGET', ARGV[1] .. ':record:' .. ARGV[2] .. ':' .. id, 'revision', 'data')
      rows[i] = { id, row[1], row[2] }
    end
    return rows`),

  /**
   * (action, collection, id, expected, revision, tag, data)… → 1 if made. A full Redis refuses a script's first write
   * or none, so a commit is never made in part.
   */
  commitRows: script<number>(`
    local function record(i) return ARGV[1] .. ':record:' .. ARGV[i + 1] .. ':' .. ARGV[i + 2] end
    for i = 2, #ARGV, 7 do
      if ARGV[i + 3] ~= '*' and (redis.call('HGET', record(i), 'revision') or '') ~= ARGV[i + 3] then return 0 end
    end
    for i = 2, #ARGV, 7 do
      local index = ARGV[1] .. ':ids:' .. ARGV[i + 1]
      if ARGV[i] == 'put' then
        redis.call('HSET', record(i), 'revision', ARGV[i + 4], 'tag', ARGV[i + 5], 'data', ARGV[i + 6])
        redis.call('ZADD', index, 0, ARGV[i + 2])
      elseif ARGV[i] == 'remove' then
        redis.call('DEL', record(i))
        redis.call('ZREM', index, ARGV[i + 2])
      end
    end
    return 1`),

  /** milliseconds, (tag:key, value)… */
  writeCache: script<null>(`
    for i = 3, #ARGV, 2 do redis.call('SET', ARGV[1] .. ':cache:' .. ARGV[i], ARGV[i + 1], 'PX', ARGV[2]) end`),

  /** (collection:id, key)… → for each the value, 1 for nothing cached, or 0 for no tag. */
  readCache: script<(string | 0 | 1)[]>(`
    local values, tags = {}, {}
    for i = 2, #ARGV, 2 do
      local record = ARGV[i]
      tags[record] = tags[record] or redis.call('HGET', ARGV[1] .. ':record:' .. record, 'tag') or ''
      if tags[record] == '' then
        values[i / 2] = 0
      else
        values[i / 2] = redis.call('GET', ARGV[1] .. ':cache:' .. tags[record] .. ':' .. ARGV[i + 1]) or 1
      end
    end
    return values`),
};
