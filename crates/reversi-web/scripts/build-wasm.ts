// Fills package/generated with the two WebAssembly modules, their bindings and the weights, and
// gives the package its licences.

import { execFileSync, spawnSync } from "node:child_process";
import { copyFileSync, existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { deflateSync } from "node:zlib";

const TARGET = "wasm32-unknown-unknown";

const repository = resolve(import.meta.dirname, "../../..");
const generated = resolve(import.meta.dirname, "../package/generated");
const targetFolder = join(repository, "target/other");

function cargo(command: string, parameters: string[], env: NodeJS.ProcessEnv = {}): void {
  execFileSync("cargo", [command, "--locked", "--target-dir", targetFolder, ...parameters], {
    cwd: repository,
    env: { ...process.env, ...env },
    stdio: "inherit",
  });
}

function hasTarget(): boolean {
  const asked = spawnSync("rustc", ["--print", "target-libdir", "--target", TARGET]);
  return asked.status === 0 && existsSync(asked.stdout.toString().trim());
}

if (!hasTarget()) spawnSync("rustup", ["target", "add", TARGET], { stdio: "inherit" });
if (!hasTarget()) {
  console.error(`This needs Rust with its WebAssembly target: rustup target add ${TARGET}`);
  process.exit(1);
}

// For WebAssembly LLVM leaves the evaluation's loops rolled, which costs a fifth of the speed.
const RUSTFLAGS = "-C target-feature=+simd128 -C llvm-args=-unroll-threshold=3000";
rmSync(generated, { recursive: true, force: true });
mkdirSync(generated, { recursive: true });

for (const [name, features] of Object.entries({ rules: "", engine: "engine" })) {
  const build = ["--release", "--target", TARGET, "--package", "reversi-web"];
  cargo("build", [...build, "--features", features], { RUSTFLAGS });
  const module = join(targetFolder, TARGET, "release/reversi_web.wasm");
  cargo("run", ["--package", "reversi-bindgen", module, generated, name]);
}

// Few hosts would compress a binary file, so it is done here. Apache would know gzip by its first
// bytes and have the browser unpack it, and IIS serves only extensions that it knows.
for (const name of ["network", "forecast"]) {
  const weights = readFileSync(
    join(repository, "crates/reversi-ai/src/engine", name, "weights.bin"),
  );
  writeFileSync(join(generated, `${name}.bin`), deflateSync(weights));
}

// npm packs no links.
for (const licence of ["LICENSE-APACHE", "LICENSE-MIT"]) {
  copyFileSync(join(repository, licence), join(generated, "..", licence));
}
