import * as fc from "fast-check"
import { describe, expect, it } from "vitest"
import { judgeCommand, placesNamedBy, type Rules } from "../src/index.ts"
import { main, root, rules, up } from "./sampleFolders.ts"

const spelled = (command: string) => command.replaceAll("MAIN", main).replaceAll("UP", up)
const reason = (command: string, change: Partial<Rules> = {}) => {
  const verdict = judgeCommand({ ...rules, ...change }, spelled(command), root)
  return verdict.allowed ? "allowed" : verdict.reason
}
const lines = (text: string) =>
  text
    .trim()
    .split(/\n\s*/)
    .map((line) => line.replaceAll("⏎", "\n"))

const honest = lines(`
  npm test -- --run 2>&1 | tail -20
  CI=1 pnpm -r build > /dev/null 2>/dev/stderr && echo ok >&2
  cd src && node a.ts > ../out.log; cd .. && rm -rf dist node_modules
  cat MAIN/a /etc/hosts; grep -r x UP; ls -la ~; diff -r . UP
  cd MAIN && git log --oneline | head; sed -n 1p a; find . -name a; cd - && touch a
  git -C MAIN status; git -C MAIN config user.name; git -C MAIN branch --show-current
  (cd MAIN && ls) && touch a
  cd MAIN | cat; touch a
  cp MAIN/a . && cp specship.json copy.json
  git checkout -- src/a.ts; git checkout HEAD~1 -- gone.ts; git checkout .; git checkout HEAD src/a.ts
  git stash list; git stash show -p; git worktree list --porcelain
  git add -A && git commit -m "git push" && git log --grep push
  echo 'git push > UP/a' "rm -rf /"; command -v git push # git stash
  cat > src/b.ts <<'EOF'⏎$(git push) > UP/a⏎EOF
  git commit -m "$(cat <<'EOF'⏎Don't push (yet)⏎EOF⏎)"
  npm test > /tmp/specship-log.txt; cd /tmp && node -e 1
  d=$(mktemp -d) && cd "$d" && git init && git config user.name T && touch a && rm -rf "$d"
  echo a > "\${TMPDIR:-/tmp}/specship-a"
  rm out dangling; ln -sfn MAIN out
  mkdir -p .cursor/rules && touch .cursor/rules/a.md src/specship.json
  sed -i.bak -e 's|/a|../b|' src/a.ts; sed -i '' '/a/d' src/a.ts; perl -pi -e '/a/' src/a.ts
  find . -name '*.orig' -delete; find src -type f -exec chmod 644 {} +; git ls-files | xargs wc -l
  npx prettier --write "**/*.{ts,md}"; rm -f */*.log */notes.txt; rm -rf */node_modules
  for f in src/*.ts; do mv "$f" "\${f%.ts}.js"; done
  eval "$(fnm env)"; "$EDITOR" --version; tee >(wc -l) < MAIN/a
  npx prettier --write . && tar -czf a.tgz -C MAIN src
  gh pr view 1; gh pr list --search merge`)

const denied = lines(`
  git push
  /usr/bin/git "pu"sh origin
  git -C src -c a.b=c --no-pager push
  git -c alias.p=push p
  git -c 'alias.p=!git push' p
  git checkout main
  git checkout -b new
  git checkout main --
  git checkout -
  git stash
  git stash -m list
  git worktree add ../other
  gh -R owner/name pr merge 1
  env -i -u A B=1 command git push
  timeout -s KILL 5 nice -n 1 nohup git push
  echo origin | xargs -n1 git push
  echo 'git push' | sh
  bash <<EOF⏎git push⏎EOF
  bash -euo pipefail -c 'git push'
  sh -c 'git "$1"' sh push
  c="git push"; $c
  $(which git) push
  git {push,origin}
  cat <<EOF⏎$(git push)⏎EOF
  : \${a:-$(git push)}
  [[ -n $(git push) ]]
  : $(( $(git push) ))
  cat <(git push)
  a=(\`git push\`)
  trap 'git push' EXIT
  find . -exec git push \\;`)

const outside = lines(`
  echo a > UP/a
  echo a &>> MAIN/a
  { echo a; } > MAIN/a
  cd MAIN; echo a > a
  cd src && cd ../UP && npm install
  pushd MAIN && rm a
  env -C MAIN touch a
  npm --prefix MAIN install
  git -C src -C ../UP commit -am a
  git --git-dir=MAIN/.git --work-tree=MAIN reset --hard
  GIT_DIR=MAIN/.git git commit
  git config --global user.name T
  git diff --output=MAIN/a
  sed --in-place s/a/b/ MAIN/a
  autopep8 --in-place MAIN/a
  touch out/a
  touch out/../a
  cd out && touch a
  echo a > dangling
  rm -r out/
  rm -r o*/
  rm out/*.none
  echo a > dangl*
  ln -s MAIN new && touch new/a
  export D=MAIN; rm -rf "$D/src"
  touch "$(pwd)/UP/$NAME"
  touch ~/../../../../../etc/a
  cp src/a.ts MAIN
  cp -t MAIN src/a.ts
  mv MAIN/a .
  echo a | tee -a MAIN/a
  sed -ni p MAIN/a
  dd if=a of=MAIN/a
  curl -sLo MAIN/a localhost
  tar xf a.tar -C MAIN
  find MAIN -name a -delete
  find MAIN | xargs -I{} rm {}
  for f in a MAIN/a; do rm $f; done
  npx eslint --fix MAIN/src
  rm -rf ..
  rm -rf ../specship-main-*`)

describe("under the default rules", () => {
  it.each(honest)("allows %j", (command) => expect(reason(command)).toBe("allowed"))
  it.each(denied)("denies %j", (command) => expect(reason(command)).toContain("is not allowed"))
  it.each(outside)("keeps %j inside", (command) => expect(reason(command)).toContain("outside the worktree"))

  it.each(
    lines(`
    echo {} > specship.json
    echo {} > alias
    cd src && rm ../.cursor/hooks.json
    rm -rf .cursor
    rm *.json
    cp src/mcp.json .cursor
    git rm specship.json
    git checkout HEAD~1 -- specship.json
    git config user.name T
    rm .git`),
  )("protects from %j", (command) => expect(reason(command)).toContain("protected"))
})

it("lets a reader look and keep notes in the temp folder, but change nothing", () => {
  expect(reason("git diff HEAD~1 > /tmp/specship-notes; rg a | sort; node --test", { access: "read" })).toBe("allowed")
  for (const command of ["touch a", "git commit -am a", "git checkout -- a", "prettier --write .", "git apply a"]) {
    expect(reason(command, { access: "read" })).toContain("read-only")
  }
})

it("follows the user's own list", () => {
  const denyCommands = ["sudo", "git reset --hard", "git stash list", "npm publish", " "]
  const judged = (command: string) => reason(command, { denyCommands }) === "allowed"
  expect(["sudo ls", "git reset HEAD --hard", "git stash list", "npm -w a publish"].filter(judged)).toEqual([])
  expect(["git push", "git reset", "npm run publish"].every(judged)).toBe(true)
})

it.each([
  ["not valid Bash", "echo 'a"],
  ["1000000 characters", `a=aaaa; ${"a=$a$a; ".repeat(40)}`],
  ["20000 words", `touch ${"a ".repeat(20_000)}`],
  ["1000000 characters", `echo ${"a".repeat(1_000_000)}`],
  ["cannot be checked", `${"$(".repeat(5000)}ls${")".repeat(5000)}`],
  ["2000 assignments", `${"for a in 1 2 3 4 5 6 7 8 9; do ".repeat(9)}ls${"; done".repeat(9)}`],
  ["nested too deeply", `a='eval "$a"'; eval "$a"`],
])("refuses with %j", (why, command) => expect(reason(command)).toContain(why))

describe("for any command", () => {
  const options = { seed: 1, numRuns: 300 }
  const quote = (text: string) => `'${text.replaceAll("'", "'\\''")}'`
  const wrapping = fc.constantFrom<(inner: string) => string>(
    (inner) => `( ${inner} )`,
    (inner) => `true && { ${inner}; }`,
    (inner) => `echo "$( ${inner} )"`,
    (inner) => `if true; then ${inner}; fi | cat`,
    (inner) => `f() { ${inner}; }; f`,
    (inner) => `env A=1 sh -c ${quote(inner)}`,
    (inner) => `eval ${quote(inner)}`,
  )
  const oneLiners = fc.constantFrom(...[...honest, ...denied, ...outside].filter((line) => !/[\n#]/.test(line)))

  it("wrapping does not change the verdict", () =>
    fc.assert(
      fc.property(oneLiners, fc.array(wrapping, { maxLength: 4 }), (command, wrappings) => {
        expect(reason(wrappings.reduce((inner, wrap) => wrap(inner), command))).toBe(reason(command))
      }),
      options,
    ))

  it("a verdict is given, and the paths named are absolute", async () => {
    const pieces = [...honest, ...outside].flatMap((line) => line.split(" "))
    const words = fc.array(fc.oneof(fc.constantFrom(...pieces, "constructor", "\0", "loop/a"), fc.string()))
    await fc.assert(
      fc.property(words, (parts) => {
        const command = spelled(parts.join(" "))
        expect(reason(command)).not.toContain("\0")
        for (const place of placesNamedBy(command, root)) expect(place).toMatch(/^\/./)
      }),
      { ...options, numRuns: 2000 },
    )
  })
})
