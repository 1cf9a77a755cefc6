// The questions whose answers train a stand-in.
import type { VNode } from "preact";
import type { Answer } from "../../api";
import { Form, Problem } from "../../app/forms";
import { useTask } from "../../app/tasks";
import type { Seat } from "../../play/seat";

interface QuestionnaireProps {
  seat: Seat;
  earlier: Answer[];
  onDone: () => void;
}

export function Questionnaire({ seat, earlier, onDone }: QuestionnaireProps): VNode {
  const task = useTask();
  const submit = (field: (name: string) => string): void => {
    const answers = seat.questions.map(({ name }) => ({ question: name, choice: field(name) }));
    task.start(() => seat.answer(answers.filter(({ choice }) => choice)).then(onDone));
  };
  return (
    <Form onSubmit={submit}>
      <p>Your answers shape the stand-in who plays your part while you are away.</p>
      {seat.questions.map(({ name, text, optional, choices }) => (
        <fieldset>
          <legend>
            {text} {optional && <small>(optional)</small>}
          </legend>
          {choices.map((choice) => (
            <label>
              <input
                type="radio"
                name={name}
                value={choice.name}
                required={!optional}
                defaultChecked={earlier.some(
                  (each) => each.question === name && each.choice === choice.name,
                )}
              />
              {choice.text}
            </label>
          ))}
        </fieldset>
      ))}
      <button class="button primary">{task.busy ? "Rehearsing…" : "That's me"}</button>
      <Problem text={task.problem} />
    </Form>
  );
}
