package dev.waybill.servicekit.access;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.waybill.contracts.WireName;
import dev.waybill.servicekit.accounts.Account;
import dev.waybill.servicekit.accounts.Directory;
import dev.waybill.servicekit.accounts.LastUses;
import dev.waybill.servicekit.accounts.Roster;
import dev.waybill.servicekit.problem.Refusal;
import jakarta.servlet.http.HttpServletRequest;
import org.springframework.http.HttpHeaders;
import org.springframework.http.HttpStatus;
import org.springframework.stereotype.Component;
import org.springframework.util.StringUtils;

/** Tells from a request's headers who is calling. It reads only memory. */
@Component
class Callers {

    private static final String BEARER = "Bearer ";
    private static final String USER = "Waybill-User";
    private static final String ROLE = "Waybill-Role";
    private static final String VERSION = "Waybill-User-Version";

    private final ConfiguredKeys configured;
    private final Directory directory;
    private final LastUses uses;

    Callers(ConfiguredKeys configured, Directory directory, LastUses uses) {
        this.configured = configured;
        this.directory = directory;
        this.uses = uses;
    }

    Caller of(HttpServletRequest request) {
        ConfiguredKeys.Key key = keyOf(request);
        String user = request.getHeader(USER);
        if (user != null && !key.namesUsers()) {
            throw Refusal.of(HttpStatus.FORBIDDEN, "forbidden", "This key may not send " + USER + ".");
        }
        // A person's role may only take away from what the key can do.
        return user == null || key.role() != Role.ADMIN
                ? new Caller(key.name(), key.role(), user)
                : forPerson(key.name(), user, request);
    }

    /** Keys are long and random, so a fast hash protects them, and the look-up's timing tells nothing about one. */
    private ConfiguredKeys.Key keyOf(HttpServletRequest request) {
        String authorization = request.getHeader(HttpHeaders.AUTHORIZATION);
        if (authorization == null || !StringUtils.startsWithIgnoreCase(authorization, BEARER)) {
            throw unauthorized("Send an API key in the header Authorization: Bearer KEY.");
        }
        String hash =
                Sha256.hex(authorization.substring(BEARER.length()).strip().getBytes(UTF_8));
        ConfiguredKeys.Key key = configured.withHash(hash);
        if (key != null) {
            return key;
        }
        Account stored =
                directory.trusted().keyWithHash(hash).orElseThrow(() -> unauthorized("The API key is not known."));
        uses.note(stored);
        return new ConfiguredKeys.Key(stored.name(), stored.role(), false);
    }

    /**
     * The dashboard says the role, because it has users of its own and may know of an account before this service
     * does. With a stored account it also says the version that was logged in to, and any later change overrules it.
     */
    private Caller forPerson(String key, String user, HttpServletRequest request) {
        String role = request.getHeader(ROLE);
        String version = request.getHeader(VERSION);
        if (role == null) {
            return directory
                    .roster()
                    .everHeld(Account.Kind.USER, user)
                    .map(person -> stored(key, person.name(), person.role(), person.version()))
                    .orElseGet(() -> new Caller(key, Role.ADMIN, user));
        }
        try {
            Role said = WireName.parse(Role.class, role);
            return version == null ? new Caller(key, said, user) : stored(key, user, said, Long.parseLong(version));
        } catch (IllegalArgumentException garbled) {
            throw Refusal.badRequest("The header " + ROLE + " must be a role, and " + VERSION + " a number.");
        }
    }

    private Caller stored(String key, String user, Role role, long version) {
        Roster roster = directory.trusted();
        if (roster.hasEnded(user, version)) {
            throw Refusal.of(
                    HttpStatus.UNAUTHORIZED, "log_in_ended", "The account was changed or removed. Log in again.");
        }
        roster.find(Account.Kind.USER, user).ifPresent(uses::note);
        return new Caller(key, role, user);
    }

    private static Refusal unauthorized(String detail) {
        return Refusal.of(HttpStatus.UNAUTHORIZED, "unauthorized", detail);
    }
}
