import { useEffect, useEffectEvent, useRef, useState } from "react";
import { useTranslation } from "react-i18next";
import { parseReleaseCode } from "@/lib/release-code";
import { Callout } from "@/ui/callout";
import styles from "./yard.module.css";

declare global {
  interface Window {
    BarcodeDetector?: new (options: {
      formats: string[];
    }) => { detect(source: HTMLVideoElement): Promise<{ rawValue: string }[]> };
  }
  interface Document {
    featurePolicy?: { allowsFeature(feature: string): boolean };
  }
}

const LOOK_EVERY_MS = 200;

/** A page that is not secure has no `mediaDevices`, and a proxy's permissions policy may forbid the camera. */
export const canScan = (): boolean =>
  window.BarcodeDetector !== undefined &&
  "mediaDevices" in navigator &&
  (document.featurePolicy?.allowsFeature("camera") ?? true);

/** Gives the text of each QR code that the back camera sees, until it is aborted. */
async function watch(video: HTMLVideoElement, onText: (text: string) => void, signal: AbortSignal) {
  if (!window.BarcodeDetector) throw new Error("This browser reads no QR code");
  const detector = new window.BarcodeDetector({ formats: ["qr_code"] });
  const stream = await navigator.mediaDevices.getUserMedia({ video: { facingMode: "environment" } });
  try {
    if (signal.aborted) return;
    video.srcObject = stream;
    await video.play();
    while (!signal.aborted) {
      for (const { rawValue } of await detector.detect(video)) if (!signal.aborted) onText(rawValue);
      await new Promise((resolve) => setTimeout(resolve, LOOK_EVERY_MS));
    }
  } finally {
    for (const track of stream.getTracks()) track.stop();
  }
}

export function Scanner({ onCode }: { onCode(code: string): void }) {
  const { t } = useTranslation();
  const video = useRef<HTMLVideoElement>(null);
  const [state, setState] = useState<"looking" | "otherCode" | "failed">("looking");
  const read = useEffectEvent((text: string) => {
    const code = parseReleaseCode(text);
    if (code) onCode(code);
    else setState("otherCode");
  });

  useEffect(() => {
    if (!video.current) return;
    const stopper = new AbortController();
    watch(video.current, (text) => read(text), stopper.signal).catch(() => {
      if (!stopper.signal.aborted) setState("failed");
    });
    return () => stopper.abort();
  }, []);

  if (state === "failed") {
    return (
      <Callout tone="warning" role="alert" title={t("yard::noCamera")}>
        {t("yard::useCamera")}
      </Callout>
    );
  }
  return (
    <>
      <video ref={video} className={styles.camera} muted playsInline />
      <p role="status">{t(state === "looking" ? "yard::aim" : "yard::otherCode")}</p>
    </>
  );
}
