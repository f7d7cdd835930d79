type Fetch = (request: Request) => Promise<Response>;

export type StepUp = "confirmation_required" | "enrolment_required";

/** Resolves to true once the user has done what the server wants, and to false if he gives up. */
export type AskUser = (step: StepUp) => Promise<boolean>;

/** When the server wants a second factor first, asks the user for it and sends the same request again. */
export function stepUpFetch(ask: AskUser, send: Fetch): Fetch {
  // The refusal is given to the caller in the end, so a server that keeps refusing cannot trap the user.
  async function attempt(request: Request, asked: StepUp[]): Promise<Response> {
    const response = await send(request.clone());
    if (response.status !== 403) return response;
    const step = (
      await response
        .clone()
        .json()
        .catch(() => null)
    )?.errorCode;
    const isStepUp = step === "confirmation_required" || step === "enrolment_required";
    const isDone = isStepUp && !asked.includes(step) && (await ask(step).catch(() => false));
    return isDone ? attempt(request, [...asked, step]) : response;
  }
  return (request) => attempt(request, []);
}
