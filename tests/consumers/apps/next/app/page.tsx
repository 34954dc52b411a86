import { LetterGrid } from "stillwater-elements/react";
import { Hero } from "./hero";

export default function Page() {
  return (
    <>
      <Hero />
      <LetterGrid spacing={20} />
    </>
  );
}
