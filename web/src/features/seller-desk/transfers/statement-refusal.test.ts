import { expect, test } from "vitest";
import { ApiError } from "@/lib/api/envelope";
import { statementRefusal } from "./statement-refusal";

test.each([
  ["unusable_file", "bad_date:12", "deskBankFile::badDate", 12],
  ["unusable_file", "hidden_rows", "deskBankFile::hiddenRows", undefined],
  ["unusable_file", "a_later_cause:3", "console::unusableFile", 3],
  ["too_large", undefined, "deskBankFile::tooLarge", undefined],
  ["limit_reached", undefined, "deskBankFile::tooManyWaiting", undefined],
])("%s about %s", (errorCode, field, cause, line) => {
  expect(statementRefusal(new ApiError(400, { errorCode, field }))).toEqual({ cause, line });
});
