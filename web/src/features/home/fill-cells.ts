/** The first lots that fit in so many cells of a grid, where a flagship takes two. */
export function fillCells<Item extends { productIsFlagship: boolean }>(lots: Item[], cells: number): Item[] {
  let free = cells;
  return lots.filter(({ productIsFlagship }) => {
    const width = productIsFlagship ? 2 : 1;
    if (width > free) return false;
    free -= width;
    return true;
  });
}
