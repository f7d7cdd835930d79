import { useParams } from "react-router";
import { useProduct } from "@/features/catalogue/api/use-product";
import { LotNotFound } from "@/features/catalogue/public/lot-not-found";
import { errorCode } from "@/lib/api/envelope";
import { positiveInteger } from "@/lib/paths";
import { LoadError } from "@/ui/load-error";
import { ProductSkeleton, ProductView } from "./product-view";

export function ProductPage() {
  const productId = positiveInteger(useParams().productId);
  return productId ? <ProductLoader key={productId} productId={productId} /> : <LotNotFound />;
}

function ProductLoader({ productId }: { productId: number }) {
  const { data: product, error, refetch } = useProduct(productId);
  if (errorCode(error) === "product_not_found") return <LotNotFound />;
  if (product) return <ProductView product={product} />;
  return error ? <LoadError titleAs="h1" onRetry={refetch} /> : <ProductSkeleton />;
}
