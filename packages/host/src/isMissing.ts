import { Predicate } from "effect"

/** Whether an error from the file system says that there is no such file. */
export const isMissing = (error: unknown): boolean => Predicate.hasProperty(error, "code") && error.code === "ENOENT"
