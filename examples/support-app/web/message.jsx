function Part({ part, onApproval }) {
  if (part.type === "text") return <p>{part.text}</p>;
  if (part.type === "file")
    return part.mediaType.startsWith("image/") ? (
      <img src={part.url} alt={part.filename} />
    ) : (
      <p>{part.filename}</p>
    );
  if (part.type !== "tool-cancel" || part.state !== "approval-requested") return null;
  const answer = (approved) => () => onApproval({ id: part.approval.id, approved });
  return (
    <p className="row">
      <span>Shall I cancel order {part.input.id}?</span>
      <button type="button" className="primary" onClick={answer(true)}>
        Yes, cancel it
      </button>
      <button type="button" onClick={answer(false)}>
        Keep it
      </button>
    </p>
  );
}

function noteOf({ metadata: { status, error } = {}, parts }) {
  if (error) return `Sorry, ${error.message}.`;
  if (status === "cancelled") return "Stopped.";
  if (status === "waiting") return parts.some((part) => part.approval) ? undefined : "Waiting for a manager.";
  return status && status !== "done" && !parts.some((part) => part.text) ? "…" : undefined;
}

export function Message({ message, onApproval, onEdit, onRegenerate }) {
  const note = noteOf(message);
  const [label, onClick] = message.role === "user" ? ["Edit", onEdit] : ["Regenerate", onRegenerate];
  return (
    <li className={message.role}>
      <article>
        {message.parts.map((part, place) => (
          <Part key={place} part={part} onApproval={onApproval} />
        ))}
        {note && <p className="note">{note}</p>}
      </article>
      <button type="button" className="quiet" disabled={!onClick} onClick={onClick || undefined}>
        {label}
      </button>
    </li>
  );
}
