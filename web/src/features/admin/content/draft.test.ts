import { expect, test } from "vitest";
import { contentOf, draftOf, hasProblem } from "./draft";
import { SECTIONS } from "./sections";

const page = (slug: string) => ({ slug, title: "Aide", body: "Texte" });

test("content comes back from the form as it went in", () => {
  const content: object = {
    claims: { auctions: 0, since: 2005, staff: null },
    guides: [{ title: "Guide", link: "/a", image: "/b", universe: "realEstate" }],
    pages: [page("faq")],
    headline: "Les ventes du département",
    footerLinks: [{ label: "Aide", url: "/aide" }],
  };
  expect(contentOf(draftOf(content), "fr-FR")).toMatchObject({ ...content, socialLinks: [] });
});

test.each<[object, string[]]>([
  [{}, []],
  [{ legalNotice: { siret: "123" } }, ["legalNotice"]],
  [{ pages: [page("faq"), page("faq")] }, ["pages"]],
  [{ pages: [page("Mon aide")] }, ["pages"]],
  [{ socialLinks: [{ network: "Mastodon", url: "social.example" }] }, ["socialLinks"]],
  [{ socialLinks: [{ network: "", url: "https://social.example" }] }, ["socialLinks"]],
  [{ claims: { since: 99 }, legalNotice: { contactEmail: "nobody" } }, ["legalNotice", "claims"]],
])("%j has problems in %j", (content, names) => {
  const draft = draftOf(content);
  expect(
    SECTIONS.filter((section) => hasProblem(section, draft[section.name], "fr-FR")).map(({ name }) => name),
  ).toEqual(names);
});
