package dev.waybill.dashboard.page;

import jakarta.servlet.http.HttpSession;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.springframework.http.ResponseEntity;
import org.springframework.stereotype.Component;

/**
 * Ends a change: the browser loads a page, and that page says once what happened. A plain text is for a change that
 * was complete when the service answered. One that goes on afterwards is followed.
 */
@Component
public class Notices {

    private static final String ATTRIBUTE = Notices.class.getName();

    private final HttpSession session;
    private final FollowedChanges changes;

    Notices(HttpSession session, FollowedChanges changes) {
        this.session = session;
        this.changes = changes;
    }

    public ResponseEntity<Void> stay(String text) {
        return stay(Outcome.done(text));
    }

    public ResponseEntity<Void> stayAndWarn(String text) {
        return stay(Outcome.warning(text));
    }

    public ResponseEntity<Void> stay(Outcome outcome) {
        return leave(new Notice(outcome, null, null), Htmx.REFRESH, "true");
    }

    /** The question reads the service. It is asked now, and again by the page until the change has ended. */
    public ResponseEntity<Void> stayAndFollow(Supplier<Outcome> question) {
        return leave(changes.follow(question), Htmx.REFRESH, "true");
    }

    public ResponseEntity<Void> go(String path, String text) {
        return go(path, Outcome.done(text));
    }

    public ResponseEntity<Void> goAndWarn(String path, String text) {
        return go(path, Outcome.warning(text));
    }

    public ResponseEntity<Void> go(String path, Outcome outcome) {
        return leave(new Notice(outcome, null, null), Htmx.REDIRECT, path);
    }

    /** As {@link #stayAndFollow}. */
    public ResponseEntity<Void> goAndFollow(String path, Supplier<Outcome> question) {
        return leave(changes.follow(question), Htmx.REDIRECT, path);
    }

    public ResponseEntity<Void> goWithSecret(String path, String text, @Nullable String secret) {
        return leave(new Notice(Outcome.done(text), secret, null), Htmx.REDIRECT, path);
    }

    private ResponseEntity<Void> leave(Notice notice, String header, String value) {
        session.setAttribute(ATTRIBUTE, notice);
        return ResponseEntity.noContent().header(header, value).build();
    }

    static @Nullable Notice take(HttpSession session) {
        var notice = (Notice) session.getAttribute(ATTRIBUTE);
        session.removeAttribute(ATTRIBUTE);
        return notice;
    }
}
