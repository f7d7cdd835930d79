/** Most browsers give a HEIC file no type, so a file picker must also know it by its name. */
const HEIC = "image/heic,image/heif,.heic,.heif";

/** What a file picker accepts as a picture. */
export const PICTURE_TYPES = `image/jpeg,image/png,image/webp,${HEIC}`;

/** What a file picker accepts as a document, which may be a photo of one. */
export const DOCUMENT_FILE_TYPES = `application/pdf,image/jpeg,image/png,${HEIC}`;
