export const KBIS = 2;

export const DOCUMENT_TYPES = [
  { id: 1, title: "documents::identity", hint: "documents::identityHint" },
  { id: 4, title: "documents::front", hint: "documents::sideHint" },
  { id: 5, title: "documents::back", hint: "documents::sideHint" },
  { id: 3, title: "documents::address", hint: "documents::addressHint" },
  { id: KBIS, title: "documents::kbis", hint: "documents::kbisHint" },
] as const;

export const DOCUMENT_STATUSES = {
  pending: { tone: "info", label: "documents::pending" },
  accepted: { tone: "good", label: "documents::accepted" },
  refused: { tone: "bad", label: "documents::refused" },
} as const;
