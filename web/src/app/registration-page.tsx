import { RegisterPage } from "@/features/account/register-page";
import { RegistrationLink } from "@/features/static-app/registration-link";

/** The site's form comes first, as only it leads back to the page that the visitor left. */
export function RegistrationPage() {
  return (
    <>
      <RegisterPage />
      <RegistrationLink />
    </>
  );
}
