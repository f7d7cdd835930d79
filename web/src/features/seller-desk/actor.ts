/** Who is at the desk: a seller's staff, or an administrator who steps in for any seller. */
export type Actor = "seller" | "admin";
