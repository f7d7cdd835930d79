import i18next, { type BackendModule } from "i18next";
import { initReactI18next } from "react-i18next";
import { fetchMessages } from "./fetch-messages";
import type { Language } from "./languages";
import { I18N_OPTIONS } from "./options";

const fetchBackend: BackendModule = {
  type: "backend",
  init() {},
  read(language, _namespace, done) {
    fetchMessages(language, "common").then(
      (messages) => done(null, messages),
      // The second argument asks i18next to try again.
      (error) => done(error, true),
    );
  },
};

export async function startI18n({ code }: Language): Promise<void> {
  document.documentElement.lang = code;
  await i18next
    .use(fetchBackend)
    .use(initReactI18next)
    .init({ ...I18N_OPTIONS, lng: code });
}
