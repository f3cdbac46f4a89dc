import { createRoot } from "react-dom/client";
import { users } from "../users.js";
import { query, user } from "./api.js";
import { Chat } from "./chat.jsx";
import { Inbox } from "./inbox.jsx";
import "./style.css";

createRoot(document.getElementById("root")).render(
  <>
    <header>
      <h1>{user.isManager ? "Inbox" : "Support"}</h1>
      {!user.isManager && <a href={`?user=${user.id}&chat=${Date.now().toString(36)}`}>New chat</a>}
      <select
        aria-label="Signed in as"
        value={user.id}
        onChange={(event) => location.assign(`?user=${event.target.value}`)}
      >
        {users.map(({ id, tenant }) => (
          <option key={id} value={id}>
            {id} at {tenant}
          </option>
        ))}
      </select>
    </header>
    {user.isManager ? <Inbox tenant={user.tenant} /> : <Chat id={query.get("chat") ?? "first"} />}
  </>,
);
