import { errorCode } from "@/lib/api/envelope";
import { errorMessage } from "@/lib/api/error-message";
import { DOCUMENT_FILE_TYPES, PICTURE_TYPES } from "@/lib/file-types";
import type { MessageKey } from "@/lib/i18n/options";

const LARGEST_BYTES = 25 * 2 ** 20;

/** What a kind of file may be. The server judges the content; this spares a long upload in vain. */
export interface FileKind {
  names: RegExp;
  types: string;
  unusable: MessageKey;
}

export const PHOTO: FileKind = {
  names: /\.(jpe?g|png|webp|hei[cf])$/i,
  types: PICTURE_TYPES,
  unusable: "lotFile::notPicture",
};
export const ATTACHMENT: FileKind = {
  names: /\.(pdf|jpe?g|png|hei[cf])$/i,
  types: DOCUMENT_FILE_TYPES,
  unusable: "error::unusableFile",
};

export function fileProblem(file: File, kind: FileKind): MessageKey | undefined {
  if (!kind.names.test(file.name) && !kind.types.split(",").includes(file.type)) return kind.unusable;
  return file.size > LARGEST_BYTES ? "lotFile::tooLarge" : undefined;
}

export function uploadProblem(error: unknown, kind: FileKind): MessageKey {
  switch (errorCode(error)) {
    case "too_large":
      return "lotFile::tooLarge";
    case "unusable_file":
      return kind.unusable;
    case "limit_reached":
      return "lotFile::full";
    case "sale_ended":
      return "console::saleEnded";
    default:
      return errorMessage(error);
  }
}
