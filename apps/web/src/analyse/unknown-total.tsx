import type { PresetTotal } from "@sweeplab/analysis";
import { densityBasisText, presetTotalText } from "@sweeplab/app";
import type { Size } from "@sweeplab/core";
import type { JSX } from "preact";
import { Button, Card } from "../controls.js";

interface Props {
  readonly size: Size;
  readonly density: number;
  readonly preset: PresetTotal | null;
  readonly onTotal: (mines: number) => void;
}

/** What the odds rest on while Mines is empty, and what a total would add. */
export function UnknownTotal({ size, density, preset, onTotal }: Props): JSX.Element {
  return (
    <Card title="No mine total">
      <p>{densityBasisText(size, density)}</p>
      {preset && <p>{presetTotalText(preset)}</p>}
      {preset?.fits && (
        <div class="row">
          <Button onClick={() => onTotal(preset.mines)}>{`This game has ${preset.mines} mines`}</Button>
        </div>
      )}
      <p class="quiet">
        For the true odds and the chance of winning, give the total under Mines, flagged ones included.
      </p>
    </Card>
  );
}
