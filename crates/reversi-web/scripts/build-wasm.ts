// Fills package/generated with the two WebAssembly modules, their bindings and the weights.

import { execFileSync, spawnSync } from "node:child_process";
import { existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { homedir } from "node:os";
import { delimiter, join, resolve } from "node:path";
import { gzipSync } from "node:zlib";

const TARGET = "wasm32-unknown-unknown";
const CONDA_RUST = "1.94.0";

const repository = resolve(import.meta.dirname, "../../..");
const generated = resolve(import.meta.dirname, "../package/generated");
const targetFolder = join(repository, "target/web");

type Environment = NodeJS.ProcessEnv;

function run(program: string, parameters: string[], env: Environment): void {
  execFileSync(program, parameters, { cwd: repository, env, stdio: "inherit" });
}

function hasTarget(env: Environment): boolean {
  const asked = spawnSync("rustc", ["--print", "target-libdir", "--target", TARGET], { env });
  return asked.status === 0 && existsSync(asked.stdout.toString().trim());
}

/** An environment whose Rust has the target: by rustup, or else with a toolchain from conda-forge. */
function toolchain(): Environment {
  const own = process.env;
  if (hasTarget(own)) return own;
  const prefix = join(
    own.XDG_CACHE_HOME ?? join(homedir(), ".cache"),
    `reversi/rust-${CONDA_RUST}`,
  );
  const conda = { ...own, PATH: join(prefix, "bin") + delimiter + own.PATH };
  if (hasTarget(conda)) return conda;

  spawnSync("rustup", ["target", "add", TARGET], { stdio: "inherit" });
  if (hasTarget(own)) return own;
  const create = ["create", "--yes", "--quiet", "--prefix", prefix, "--channel", "conda-forge"];
  spawnSync("micromamba", [...create, `rust=${CONDA_RUST}`, `rust-std-${TARGET}`], {
    stdio: "inherit",
  });
  if (hasTarget(conda)) return conda;
  throw new Error(`This needs Rust with its WebAssembly target: rustup target add ${TARGET}`);
}

// For WebAssembly LLVM leaves the evaluation's loops rolled, which costs a fifth of the speed.
const RUSTFLAGS = "-C target-feature=+simd128 -C llvm-args=-unroll-threshold=3000";
const env = { ...toolchain(), RUSTFLAGS };
rmSync(generated, { recursive: true, force: true });
mkdirSync(generated, { recursive: true });

for (const [name, features] of Object.entries({ rules: "", engine: "engine" })) {
  const build = [
    "build",
    "--locked",
    "--release",
    "--target",
    TARGET,
    "--target-dir",
    targetFolder,
  ];
  run("cargo", [...build, "--package", "reversi-web", "--features", features], env);
  const module = join(targetFolder, TARGET, "release/reversi_web.wasm");
  run(
    "cargo",
    ["run", "--locked", "--package", "reversi-bindgen", module, generated, name],
    process.env,
  );
}

// Few hosts would compress a file of an unknown kind, so it is done here.
for (const name of ["network", "forecast"]) {
  const weights = readFileSync(
    join(repository, "crates/reversi-ai/src/engine", name, "weights.bin"),
  );
  writeFileSync(join(generated, `${name}.weights`), gzipSync(weights));
}
