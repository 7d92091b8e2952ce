import { categoryOf, type Session, speedOf } from "@sweeplab/app";
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { app } from "../app.js";
import { Card } from "../controls.js";

export function Times({ session }: { readonly session: Session }): JSX.Element {
  const category = categoryOf(session.origin);
  const times = useMemo(
    () => app.games.times.quickestFirst().filter(({ value }) => value.category === category),
    [category, session.game.status],
  );
  return (
    <Card title={`Best times: ${category}`}>
      {times.length === 0 ? (
        <p class="quiet">None yet. Win a game without hints, undo or a retry.</p>
      ) : (
        <table>
          <thead>
            <tr>
              {["Seconds", "3BV", "3BV/s", "Date"].map((heading) => (
                <th key={heading}>{heading}</th>
              ))}
            </tr>
          </thead>
          <tbody>
            {times.map(({ name, value }) => (
              <tr key={name}>
                <td>{value.seconds.toFixed(3)}</td>
                <td>{value.threeBV}</td>
                <td>{speedOf(value)}</td>
                <td>{value.date.split("T")[0]}</td>
              </tr>
            ))}
          </tbody>
        </table>
      )}
    </Card>
  );
}
