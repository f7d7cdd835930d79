import type { MessageKey } from "@/lib/i18n/options";
import type { SiteContent } from "../models";

export interface ContentField {
  name: string;
  label: MessageKey;
  hint?: MessageKey;
  kind?: "email" | "count" | "year" | "text" | "link" | "image" | "slug" | "universe" | "markdown" | "siret";
  maxLength?: number;
}

export interface Section {
  /** The fields of `home` lie in the content itself, and those of the others under this name. */
  name: Exclude<keyof SiteContent, "headline" | "pitch"> | "home";
  title: MessageKey;
  hint: MessageKey;
  /** A list's entries need all their fields. Elsewhere each field is optional. */
  isList?: true;
  maxEntries?: number;
  fields: ContentField[];
}

const TITLE: ContentField = { name: "title", label: "adminContent::entryTitle" };
const IMAGE: ContentField = { name: "image", label: "adminContent::image", kind: "image" };
const LINK: ContentField = { name: "link", label: "adminContent::link", kind: "link" };

/** These are edited with the brand, beside its preview. */
export const BRAND_SECTIONS: Section[] = [
  {
    name: "home",
    title: "adminBrand::home",
    hint: "adminBrand::homeHint",
    fields: [
      { name: "headline", label: "adminBrand::headline", maxLength: 120 },
      { name: "pitch", label: "adminBrand::pitch", maxLength: 400 },
    ],
  },
  {
    name: "footerLinks",
    title: "adminBrand::links",
    hint: "adminBrand::linksHint",
    isList: true,
    maxEntries: 20,
    fields: [
      { ...TITLE, name: "label", maxLength: 60 },
      { ...LINK, name: "url" },
    ],
  },
];

export const PAGES_SECTION: Section = {
  name: "pages",
  title: "adminContent::pages",
  hint: "adminContent::pagesHint",
  isList: true,
  fields: [
    TITLE,
    { name: "slug", label: "adminContent::slug", kind: "slug" },
    { name: "body", label: "adminContent::body", hint: "adminContent::bodyHint", kind: "markdown" },
  ],
};

export const CONTENT_SECTIONS: Section[] = [
  {
    name: "legalNotice",
    title: "legal::title",
    hint: "adminContent::legalHint",
    fields: [
      { name: "publisher", label: "legal::publisher" },
      { name: "registeredOffice", label: "legal::registeredOffice" },
      { name: "contactEmail", label: "form::email", kind: "email" },
      { name: "publicationDirector", label: "legal::director" },
      { name: "siret", label: "register::siret", kind: "siret" },
      { name: "tradeRegisterNumber", label: "legal::tradeRegister" },
      { name: "shareCapital", label: "legal::shareCapital" },
      { name: "vatNumber", label: "legal::vatNumber" },
      { name: "host", label: "legal::host" },
    ],
  },
  {
    name: "claims",
    title: "adminContent::claims",
    hint: "adminContent::claimsHint",
    fields: [
      { name: "auctions", label: "claims::auctions", kind: "count" },
      { name: "years", label: "claims::years", kind: "count" },
      { name: "staff", label: "claims::staff", kind: "count" },
      { name: "since", label: "claims::since", kind: "year" },
      { name: "properties", label: "claims::properties", kind: "count" },
      { name: "realEstateSince", label: "claims::realEstateSince", kind: "year" },
    ],
  },
  {
    name: "socialLinks",
    title: "adminContent::social",
    hint: "adminContent::socialHint",
    isList: true,
    fields: [
      { name: "network", label: "adminContent::network" },
      { ...LINK, name: "url" },
    ],
  },
  {
    name: "guides",
    title: "adminContent::guides",
    hint: "adminContent::guidesHint",
    isList: true,
    fields: [TITLE, LINK, { name: "universe", label: "adminContent::universe", kind: "universe" }, IMAGE],
  },
  {
    name: "realisedProjects",
    title: "adminContent::projects",
    hint: "adminContent::projectsHint",
    isList: true,
    fields: [
      TITLE,
      { name: "subTitle", label: "adminContent::subTitle" },
      { name: "carrouselTitle", label: "adminContent::kicker" },
      LINK,
      IMAGE,
    ],
  },
  {
    name: "seoTexts",
    title: "adminContent::seo",
    hint: "adminContent::seoHint",
    fields: [
      { name: "main", label: "adminContent::mainHome", kind: "text" },
      { name: "equipment", label: "admin::equipment", kind: "text" },
      { name: "realEstate", label: "admin::realEstate", kind: "text" },
    ],
  },
  PAGES_SECTION,
];

/** A save replaces the whole content, so each form carries the sections that it does not show. */
export const SECTIONS = [...CONTENT_SECTIONS, ...BRAND_SECTIONS];
