// Queries a trace with Perfetto's own engine, in the WebAssembly build that its UI carries.
// usage: node trace_processor.js ENGINE_DIRECTORY TRACE SQL...   Prints the results as JSON.
'use strict';
const fs = require('fs'), path = require('path'), vm = require('vm');
const [directory, trace, ...queries] = process.argv.slice(2);

// The numbers of Perfetto's trace_processor.proto.
const APPEND_TRACE_DATA = 1, FINALIZE_TRACE_DATA = 2, QUERY_STREAMING = 3;
const CELL_NULL = 1, CELL_VARINT = 2, CELL_FLOAT64 = 3, CELL_STRING = 4;

function varint(value) {
  const bytes = [];
  for (; value >= 128; value = Math.floor(value / 128)) bytes.push(value % 128 | 128);
  return Buffer.from([...bytes, value]);
}
const number = (field, value) => Buffer.concat([varint(field * 8), varint(value)]);
const nested = (field, bytes) => Buffer.concat([varint(field * 8 + 2), varint(bytes.length), bytes]);

function readVarint(cursor) {
  for (let value = 0n, shift = 0n; ; shift += 7n) {
    const byte = cursor.bytes[cursor.at++];
    value |= BigInt(byte & 127) << shift;
    if (byte < 128) return value;
  }
}

function readVarints(bytes) {
  const cursor = {bytes, at: 0}, values = [];
  while (cursor.at < bytes.length) values.push(readVarint(cursor));
  return values;
}

// Every length-delimited value of one field of a message.
function fields(bytes, wanted) {
  const cursor = {bytes, at: 0}, values = [];
  while (cursor.at < bytes.length) {
    const tag = Number(readVarint(cursor)), length = Number(readVarint(cursor));
    if (tag % 8 !== 2) continue;
    if (tag >> 3 === wanted) values.push(bytes.subarray(cursor.at, cursor.at + length));
    cursor.at += length;
  }
  return values;
}

function cellsOf(batch) {
  const joined = (field) => Buffer.concat(fields(batch, field));
  const integers = readVarints(joined(2)), reals = joined(3);
  const strings = joined(5).toString().split('\0');
  let integer = 0, real = 0, string = 0;
  return readVarints(joined(1)).map((type) => {
    switch (Number(type)) {
      case CELL_NULL: return 'null';
      case CELL_VARINT: return BigInt.asIntN(64, integers[integer++]).toString();
      case CELL_FLOAT64: return JSON.stringify(reals.readDoubleLE(8 * real++));
      case CELL_STRING: return JSON.stringify(strings[string++]);
      default: throw new Error(`unexpected cell type ${type}`);
    }
  });
}

const scope = {
  console: {...console, log: console.error}, TextDecoder, TextEncoder, performance, setTimeout,
  clearTimeout, Uint8Array, crypto: require('crypto').webcrypto, importScripts() {},
  location: {href: ''},
  XMLHttpRequest: class {
    open(method, url) { this.url = url; }
    send() { this.response = fs.readFileSync(path.join(directory, path.basename(this.url))); }
  },
};
scope.self = scope;
vm.runInNewContext(fs.readFileSync(path.join(directory, 'engine_bundle.js'), 'utf8'), scope);

setTimeout(() => {
  let replies, sequence = 0;
  const port = {postMessage: (bytes) => replies.push(Buffer.from(bytes))};
  scope.onmessage({data: port});
  function call(method, argument = Buffer.alloc(0)) {
    replies = [];
    const request = Buffer.concat([number(1, sequence++), number(2, method), argument]);
    port.onmessage({data: new Uint8Array(nested(1, request))});
    return fields(Buffer.concat(replies), 1);
  }

  call(APPEND_TRACE_DATA, nested(101, fs.readFileSync(trace)));
  call(FINALIZE_TRACE_DATA);
  const tables = queries.map((sql) => {
    const results = call(QUERY_STREAMING, nested(103, nested(1, Buffer.from(sql))))
        .flatMap((reply) => fields(reply, 203));
    const error = results.flatMap((result) => fields(result, 2)).join('');
    if (error) throw new Error(`${sql}: ${error}`);
    const width = fields(results[0], 1).length, rows = [];
    const cells = results.flatMap((result) => fields(result, 3)).flatMap(cellsOf);
    for (let at = 0; at < cells.length; at += width) rows.push(`[${cells.slice(at, at + width)}]`);
    return `[${rows}]`;
  });
  process.stdout.write(`[${tables}]\n`, () => process.exit(0));
});
