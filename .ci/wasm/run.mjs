// Runs a WebAssembly program with nothing imported. Usage: node run.mjs FILE.wasm

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";

const { instance } = await WebAssembly.instantiate(readFileSync(process.argv[2]), {});
assert.equal(instance.exports.main(0, 0), 0);
console.log("the search and the solver run in WebAssembly");
