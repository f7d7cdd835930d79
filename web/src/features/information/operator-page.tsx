import type { ReactNode } from "react";
import { useParams } from "react-router";
import { Card } from "@/ui/card";
import { Column } from "@/ui/column";
import { LoadError } from "@/ui/load-error";
import { PageHead } from "@/ui/page-head";
import { RichText } from "@/ui/rich-text";
import { Skeleton } from "@/ui/skeleton";
import { useContent, usePage } from "./api/use-content";
import { NotFoundPage } from "./public/not-found-page";

export function InformationPage() {
  return <OperatorPage slug={useParams().slug} otherwise={<NotFoundPage />} />;
}

/** `otherwise` shows only once it is known that the operator has no such page: his terms may differ. */
export function OperatorPage({ slug, otherwise }: { slug: string | undefined; otherwise: ReactNode }) {
  const content = useContent();
  const page = usePage(slug);
  if (content.data && !page) return otherwise;
  if (!page && content.isError) return <LoadError titleAs="h1" onRetry={content.refetch} />;

  return (
    <Column wide>
      {page ? (
        <>
          <PageHead title={page.title} />
          <Card>
            <RichText html={page.html} />
          </Card>
        </>
      ) : (
        <Skeleton height="24rem" />
      )}
    </Column>
  );
}
