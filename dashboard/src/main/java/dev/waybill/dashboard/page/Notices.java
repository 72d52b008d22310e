package dev.waybill.dashboard.page;

import jakarta.servlet.http.HttpSession;
import java.io.Serializable;
import org.jspecify.annotations.Nullable;
import org.springframework.http.ResponseEntity;
import org.springframework.stereotype.Component;

/** Ends a change: the browser loads a page, and that page says once what happened. */
@Component
public class Notices {

    private static final String ATTRIBUTE = Notices.class.getName();

    /** The tone is {@code good} or {@code warn}. A secret is shown until it is dismissed. */
    record Notice(String tone, String text, @Nullable String secret) implements Serializable {}

    private final HttpSession session;

    Notices(HttpSession session) {
        this.session = session;
    }

    public ResponseEntity<Void> stay(String text) {
        return leave(new Notice("good", text, null), Htmx.REFRESH, "true");
    }

    public ResponseEntity<Void> stayAndWarn(String text) {
        return leave(new Notice("warn", text, null), Htmx.REFRESH, "true");
    }

    public ResponseEntity<Void> go(String path, String text) {
        return goWithSecret(path, text, null);
    }

    public ResponseEntity<Void> goAndWarn(String path, String text) {
        return leave(new Notice("warn", text, null), Htmx.REDIRECT, path);
    }

    public ResponseEntity<Void> goWithSecret(String path, String text, @Nullable String secret) {
        return leave(new Notice("good", text, secret), Htmx.REDIRECT, path);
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
