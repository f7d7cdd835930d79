import { Button } from "@/ui/button";

export function SmallButton(props: Parameters<typeof Button>[0]) {
  return <Button variant="light" size="small" {...props} />;
}
