import { execFileSync, spawnSync } from "node:child_process"
import { existsSync, readdirSync, readFileSync } from "node:fs"
import { join } from "node:path"
import { assert, describe, it } from "@effect/vitest"
import type { Settings } from "@specship/core/internal"
import { type Files, tempRepository, testServices, writeFiles } from "@specship/testkit"
import { Effect } from "effect"
import { copyInto, localFiles } from "../src/copy/localFiles.ts"
import { isolatedEnvironment } from "../src/environment/isolatedEnvironment.ts"

const ignored = { ".gitignore": "node_modules\n.venv\nbin/tool\ntarget\ndist\nbuild\n.env*\n" }
const says = (word: string) => `#!/bin/sh\necho ${word}\n`
const check = (run: string) => ({ checks: [{ name: "test", run, after: [], exclusive: false }] })

/** A repository whose files say "main", and a checkout of it in which they say "checkout". */
const twoCheckouts = Effect.fnUntraced(function* (files: Files) {
  const repository = yield* tempRepository({ ...ignored, ...files })
  const { dir, scratch } = repository
  const cwd = join(scratch, "clean checkout")
  repository.git("worktree", "add", "--quiet", "--detach", cwd)
  for (const [name, text] of Object.entries(files)) writeFiles(cwd, { [name]: text.replaceAll("main", "checkout") })
  const inMain = (script: string) =>
    execFileSync("sh", ["-ec", script], { cwd: dir, env: repository.env, encoding: "utf8" }).trim()

  const isolate = (env: Record<string, string> = {}, settings: Partial<Settings["Service"]> = {}) =>
    Effect.gen(function* () {
      yield* copyInto(cwd, yield* localFiles)
      const added = yield* isolatedEnvironment(cwd, join(scratch, "private"))
      const sh = (script: string) => {
        const options = { cwd, env: { ...repository.env, ...env, ...added }, encoding: "utf8" } as const
        const { stdout, stderr } = spawnSync("sh", ["-c", script], options)
        return `${stdout}${stderr}`.trim()
      }
      return { added, sh }
    }).pipe(Effect.provide(testServices(repository, settings, env)))
  const onPath = (...folders: Array<string>) => ({ PATH: [...folders, repository.env.PATH].join(":") })
  return { ...repository, cwd, inMain, isolate, onPath }
})

describe("variables", () => {
  it.live("points source at the checkout, and leaves the rest", () =>
    Effect.gen(function* () {
      const { dir, cwd, scratch, isolate, inMain } = yield* twoCheckouts({ "src/a.js": "", "gone.js": "" })
      inMain(`ln -s ${dir} ../alias; touch dev.db; rm "${cwd}/gone.js"`)
      const { added } = yield* isolate({
        PYTHONPATH: `${dir}/src:/opt/lib:${dir}-other:${scratch}/alias/generated`,
        NODE_OPTIONS: `--require ${dir}/gone.js --import=file://${dir}/src/a.js`,
        PROJECT_ROOT: dir,
        DATABASE: `${dir}/dev.db`,
        NOTE: dir,
      })
      assert.strictEqual(added.PYTHONPATH, `${cwd}/src:/opt/lib:${dir}-other:${cwd}/generated`)
      assert.strictEqual(added.NODE_OPTIONS, `--require "${cwd}/gone.js" --import=file://${encodeURI(cwd)}/src/a.js`)
      assert.strictEqual(added.PROJECT_ROOT, cwd)
      assert.doesNotHaveAnyKeys(added, ["DATABASE", "NOTE"])
    }),
  )

  it.live("writes nothing for a repository that needs nothing", () =>
    Effect.gen(function* () {
      const { scratch, isolate } = yield* twoCheckouts({})
      const { added } = yield* isolate()
      assert.isFalse(existsSync(join(scratch, "private")))
      assert.doesNotHaveAnyKeys(added, ["CARGO_TARGET_DIR", "VIRTUAL_ENV"])
    }),
  )
})

describe("programs", () => {
  it.live("runs tracked ones from the checkout, ignored tools from where they are, and no old build", () =>
    Effect.gen(function* () {
      const world = yield* twoCheckouts({ "bin/own": says("main"), "bin/gone": says("main") })
      world.write({ "bin/tool": says("tool"), "target/debug/built": says("main") })
      world.inMain(`rm "${world.cwd}/bin/gone"`)
      const { sh } = yield* world.isolate(world.onPath(`${world.dir}/bin`, `${world.dir}/target/debug`))
      assert.strictEqual(sh("own; tool"), "checkout\ntool")
      assert.match(sh("gone"), /not found/)
      assert.match(sh("built"), /not found/)
    }),
  )

  it.live("offers the main clone's node_modules/.bin only until set-up has made one", () =>
    Effect.gen(function* () {
      const world = yield* twoCheckouts({ "packages/cli/bin.sh": says("main") })
      world.write({
        "node_modules/lint/lint.sh": says("lint"),
        "node_modules/.bin/shim": '#!/bin/sh\nbasedir=$(dirname "$0")\nexec sh "$basedir/../cli/bin.sh" "$@"\n',
      })
      world.inMain(
        "cd node_modules; ln -s ../packages/cli; ln -s ../cli/bin.sh .bin/cli; ln -s ../lint/lint.sh .bin/lint",
      )
      const { sh } = yield* world.isolate(world.onPath(`${world.dir}/node_modules/.bin`))
      assert.strictEqual(sh("cli; shim; lint"), "checkout\ncheckout\nlint")
      assert.match(sh("mkdir -p node_modules/.bin; lint"), /not found/)
    }),
  )

  it.live("follows npm link to the checkout, and keeps a set-up's own link out of the user's folder", () =>
    Effect.gen(function* () {
      const world = yield* twoCheckouts({
        "package.json": '{ "name": "calc", "version": "1.0.0", "bin": "cli.sh" }',
        "cli.sh": says("main"),
        "index.js": 'console.log("main")',
      })
      const prefix = join(world.scratch, "global")
      world.inMain(`mkdir -p ${prefix}/lib; npm_config_prefix=${prefix} npm link --offline --no-audit`)
      const env = {
        ...world.onPath(`${prefix}/bin`),
        npm_config_prefix: prefix,
        NODE_PATH: `${prefix}/lib/node_modules`,
      }
      const linked = yield* world.isolate(env)
      assert.strictEqual(linked.sh(`calc; node -e 'require("calc")'`), "checkout\ncheckout")

      const { sh } = yield* world.isolate(env, check("npm link && calc"))
      assert.strictEqual(sh("npm link --offline --no-audit --silent && calc"), "checkout")
      assert.strictEqual(world.inMain(`${prefix}/bin/calc`), "main")
    }),
  )
})

describe("copied folders", () => {
  it.live("keeps links among packages, and points those to the source at the checkout", () =>
    Effect.gen(function* () {
      const world = yield* twoCheckouts({ "packages/a/name": "main" })
      world.write({
        "node_modules/.pnpm/x/name": "x",
        "node_modules/.bin/x": `#!/bin/sh\necho "${world.dir}/node_modules/.pnpm:/opt"\n`,
        "packages/a/dist/out": "old build",
        ".env.dev": "A=1",
      })
      world.inMain(`ln -s .env.dev .env; cd node_modules; ln -s .pnpm/x; ln -s ../packages/a
        ln -s ${world.dir}/packages/a absolute; ln -s ../packages/a/dist/out; ln -s .. loop; ln -s nowhere broken`)
      const { sh } = yield* world.isolate({}, { copy: ["node_modules", ".env"] })
      assert.strictEqual(sh("cd node_modules; cat a/name absolute/name x/name"), "checkoutcheckoutx")
      assert.strictEqual(sh("node_modules/.bin/x"), `${world.cwd}/node_modules/.pnpm:/opt`)
      assert.match(sh("cat node_modules/out"), /No such file/)
      assert.strictEqual(sh("cat .env; echo B=2 > .env; echo y > node_modules/x/name"), "A=1")
      assert.deepEqual([world.read(".env.dev"), world.read("node_modules/x/name")], ["A=1", "x"])
    }),
  )
})

describe("Python", () => {
  const project = { "pyproject.toml": "", "src/calc/__init__.py": 'print("main")\n' }
  const importCalc = "python3 -c 'import calc'"

  const withVenv = Effect.fnUntraced(function* (location: string) {
    const world = yield* twoCheckouts(project)
    const venv = join(world.dir, location)
    const site = world.inMain(`python3 -m venv --without-pip ${venv}; echo ${venv}/lib/python*/site-packages`)
    writeFiles(site, { "dependency.py": 'print("dependency")\n' })
    writeFiles(venv, { "bin/calc": `#!${venv}/bin/python\nimport dependency, calc\n` })
    return { ...world, venv, site, active: { ...world.onPath(`${venv}/bin`), VIRTUAL_ENV: venv } }
  })

  const finder = (source: string) => `import sys, importlib.util
MAPPING = {'calc': '${source}/calc'}
class Finder:
    def find_spec(name, path=None, target=None):
        if name in MAPPING: return importlib.util.spec_from_file_location(name, MAPPING[name] + '/__init__.py')
sys.meta_path.append(Finder)
`
  const installs: Record<string, (main: string) => Files> = {
    "a path file": (main) => ({ "calc.pth": `${main}/src\n` }),
    "a finder module": (main) => ({
      "__editable__.calc-1.pth": "import __editable___calc_1_finder\n",
      "__editable___calc_1_finder.py": finder(`${main}/src`),
    }),
    "a plain install": (main) => ({
      "calc/__init__.py": 'print("main")\n',
      "calc-1.dist-info/direct_url.json": `{"dir_info": {}, "url": "file://${main}"}`,
    }),
  }
  for (const [index, [kind, files]] of Object.entries(installs).entries()) {
    it.live(`imports the checkout's code in place of ${kind}`, () =>
      Effect.gen(function* () {
        const { dir, site, active, isolate } = yield* withVenv(index === 0 ? ".venv" : "../venv")
        writeFiles(site, files(dir))
        const { sh } = yield* isolate(active)
        assert.strictEqual(sh(`${importCalc}; calc`), "checkout\ndependency\ncheckout")
      }),
    )
  }

  it.live("covers the user site, and a tool linked from an environment of its own", () =>
    Effect.gen(function* () {
      const { dir, venv, site, env, isolate, inMain, onPath } = yield* withVenv("../pipx")
      inMain(`user=$(python3 -m site --user-site); mkdir -p $user ~/.local/bin; echo ${dir}/src > $user/calc.pth
        ln -s ${dir}/src/calc ${site}/calc; ln -s ${venv}/bin/calc ~/.local/bin`)
      const { sh } = yield* isolate(onPath(`${env.HOME}/.local/bin`))
      assert.strictEqual(sh(`${importCalc}; calc`), "checkout\ndependency\ncheckout")
    }),
  )

  it.live("has installers write to the checkout's own environment, which a resume keeps", () =>
    Effect.gen(function* () {
      const { site, active, isolate } = yield* withVenv("../venv")
      const before = readdirSync(site)
      const purelib = `"$(python -c 'import sysconfig; print(sysconfig.get_path("purelib"))')"`
      ;(yield* isolate(active)).sh(`echo "$PWD/src" > ${purelib}/calc.pth`)
      assert.strictEqual((yield* isolate(active)).sh(importCalc), "checkout")
      assert.deepEqual(readdirSync(site), before)
    }),
  )

  it.live("points a copied environment at the checkout", () =>
    Effect.gen(function* () {
      const { dir, site, isolate } = yield* withVenv(".venv")
      writeFiles(site, { "calc.pth": `${dir}/src\n` })
      const { sh } = yield* isolate({}, { copy: [".venv"] })
      assert.strictEqual(sh(".venv/bin/calc"), "dependency\ncheckout")
      assert.strictEqual(sh(`. .venv/bin/activate; ${importCalc}`), "checkout")
    }),
  )

  it.live("refuses what it cannot point at the checkout", () =>
    Effect.gen(function* () {
      const { dir, venv, site, active, write, isolate } = yield* withVenv("../venv")
      const refusal = (settings: Partial<Settings["Service"]>) =>
        Effect.map(Effect.flip(isolate(active, settings)), ({ message }) => message)
      assert.include(yield* refusal(check("pip install --user -e . && pytest")), "Remove --user")
      assert.include(yield* refusal(check(`${venv}/bin/pip install -e .`)), "by name alone")
      write({ "build/editable/calc.py": "" })
      writeFiles(site, { "calc.pth": `${dir}/build/editable\n` })
      assert.include(yield* refusal(check(`. ${venv}/bin/activate && pytest`)), "by name alone")
      assert.include(yield* refusal(check(`conda run -p ${venv} pytest`)), "by name alone")
      assert.include(yield* refusal({}), 'Set "setup"')
      yield* isolate(active, { setup: { install: "pip install -e .", update: "pip install -e ." } })
    }),
  )
})

describe("caches", () => {
  it.live("adds to the user's options for Go and Gradle", () =>
    Effect.gen(function* () {
      const { scratch, isolate } = yield* twoCheckouts({})
      writeFiles(scratch, { goenv: "GOPROXY=off\nGOFLAGS=-mod=vendor\n" })
      const { added } = yield* isolate({ GOENV: join(scratch, "goenv"), GRADLE_OPTS: "-Xmx1g" })
      assert.include(added, { GOFLAGS: "-mod=vendor -count=1", GRADLE_OPTS: "-Xmx1g -Dorg.gradle.caching=false" })
    }),
  )

  it.live("finds a shared Cargo target folder in the config of a nested project", () =>
    Effect.gen(function* () {
      const { cwd, isolate } = yield* twoCheckouts({
        "api/Cargo.toml": "",
        "api/.cargo/config.toml": '[build]\ntarget-dir = "/shared/target"\n',
      })
      assert.strictEqual((yield* isolate({}, { folder: "api" })).added.CARGO_TARGET_DIR, `${cwd}/api/target`)
    }),
  )

  it.live("replaces a Cargo target folder only if it is shared", () =>
    Effect.gen(function* () {
      const { cwd, env, isolate } = yield* twoCheckouts({
        "Cargo.toml": "",
        ".cargo/config.toml": '[build]\ntarget-dir = "out"\n',
      })
      assert.notProperty((yield* isolate()).added, "CARGO_TARGET_DIR")
      assert.strictEqual((yield* isolate({ CARGO_TARGET_DIR: "../shared" })).added.CARGO_TARGET_DIR, `${cwd}/target`)
      assert.strictEqual(readFileSync(`${cwd}/target/.gitignore`, "utf8"), "*\n")
      writeFiles(env.HOME ?? "", { ".cargo/config.toml": "build.build-dir = '{cargo-cache-home}/build'\n" })
      assert.strictEqual((yield* isolate()).added.CARGO_BUILD_BUILD_DIR, `${cwd}/target`)
    }),
  )
})
