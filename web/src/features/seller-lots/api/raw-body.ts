/** The options of a call whose body is a file, as it is. */
export const rawBody = (file: File) => ({
  headers: { "Content-Type": "application/octet-stream" },
  body: file,
  bodySerializer: () => file,
});
