/** A comment on a line, about as long as reviewers write them. */
export const reviewComment = (n: number) => ({
  body: `Remark ${n}. ${"This would be clearer if `sub` checked its arguments, as the **other** functions here do. ".repeat(4)}`,
  path: "sub.js",
  line: 1,
  diff_hunk: `@@ -0,0 +1,6 @@\n${"+export const sub = (a, b) => a - b // as in the spec\n".repeat(6)}`,
})

/** Shell for the `fix` turn: an edit, and a line for each id in the prompt. It keeps both beside the agent's script. */
export const answerEach = `if [ $SPECSHIP_ROLE = fix ]; then
  echo // >> sub.js
  tee "$(dirname "$0")/prompt" | grep -o '\\[\\(line\\|check\\):[^] ]*\\]$' | tee -a "$(dirname "$0")/answered" | sed 's/.*:\\(.*\\)]/- Changed for number \\1, by checking the arguments of the function. &/'
fi`
