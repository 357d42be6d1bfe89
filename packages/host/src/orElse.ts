/** What `read` gives, or the fallback if it throws, as for a file that is missing or unreadable. */
export const orElse = <A, B>(fallback: B, read: () => A): A | B => {
  try {
    return read()
  } catch {
    return fallback
  }
}
