/** The name of each part of a listing that a correction can change. */
export const LISTING_PARTS = {
  name: "lotNotice::name",
  description: "product::description",
  details: "lotSection::technicalDetails",
  location: "lotPlace::title",
  practical: "lotNotice::practical",
  pictures: "lotNotice::pictures",
  attachments: "lotSection::attachments",
} as const;
