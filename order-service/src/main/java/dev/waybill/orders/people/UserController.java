package dev.waybill.orders.people;

import dev.waybill.contracts.Page;
import dev.waybill.contracts.people.LogInAttempt;
import dev.waybill.contracts.people.NewUser;
import dev.waybill.contracts.people.PasswordChange;
import dev.waybill.contracts.people.UserChange;
import dev.waybill.contracts.people.UserView;
import dev.waybill.servicekit.access.Allow;
import dev.waybill.servicekit.access.Caller;
import dev.waybill.servicekit.access.Role;
import dev.waybill.servicekit.accounts.Account;
import dev.waybill.servicekit.accounts.Directory;
import dev.waybill.servicekit.idempotency.ChangesNothing;
import dev.waybill.servicekit.idempotency.Once;
import dev.waybill.servicekit.problem.Refusal;
import dev.waybill.servicekit.web.EntityTags;
import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.tags.Tag;
import jakarta.validation.Valid;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpHeaders;
import org.springframework.http.HttpStatus;
import org.springframework.http.ResponseEntity;
import org.springframework.web.bind.annotation.DeleteMapping;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.PutMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RequestHeader;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.ResponseStatus;
import org.springframework.web.bind.annotation.RestController;

@RestController
@RequestMapping("/api/v1")
@Tag(name = "People and keys")
class UserController {

    private final Directory directory;
    private final Passwords passwords;
    private final CheckPassword check;
    private final EditPeople people;

    UserController(Directory directory, Passwords passwords, CheckPassword check, EditPeople people) {
        this.directory = directory;
        this.passwords = passwords;
        this.check = check;
        this.people = people;
    }

    @GetMapping("/users")
    @Operation(summary = "List all people, by name")
    Page<UserView> listUsers() {
        directory.refresh();
        return new Page<>(passwords.viewsOf(directory.roster().all(Account.Kind.USER)), null);
    }

    @GetMapping("/users/{name}")
    @Operation(summary = "Show a person")
    ResponseEntity<UserView> getUser(@PathVariable String name) {
        directory.refresh();
        return tagged(passwords.viewOf(EditPeople.named(name, directory.roster())));
    }

    @PostMapping("/users")
    @ResponseStatus(HttpStatus.CREATED)
    @Operation(
            summary = "Add a person",
            description = "The reply's `password` is for the first log-in, and is shown once.")
    UserView addUser(@Valid @RequestBody NewUser given, Once once, Caller caller) {
        return withFirstPassword(once, hash -> people.add(given, hash, caller));
    }

    @PutMapping("/users/{name}")
    @Operation(summary = "Change a person's role, which ends their log-ins")
    ResponseEntity<UserView> changeUser(
            @PathVariable String name,
            @Valid @RequestBody UserChange given,
            @RequestHeader(name = HttpHeaders.IF_MATCH, required = false) @Nullable String ifMatch,
            Caller caller) {
        if (given.name() != null && !given.name().equalsIgnoreCase(name)) {
            throw Refusal.invalid("/name", "cannot be changed; add the person again under the new name");
        }
        return tagged(people.changeRole(name, Role.valueOf(given.role().name()), ifMatch, caller));
    }

    @DeleteMapping("/users/{name}")
    @ResponseStatus(HttpStatus.NO_CONTENT)
    @Operation(summary = "Remove a person, which ends their log-ins")
    void removeUser(
            @PathVariable String name,
            @RequestHeader(name = HttpHeaders.IF_MATCH, required = false) @Nullable String ifMatch,
            Caller caller) {
        people.remove(name, ifMatch, caller);
    }

    @PostMapping("/users/{name}/reset")
    @Operation(summary = "Give a person a new first password, which ends their log-ins")
    UserView resetUser(@PathVariable String name, Once once, Caller caller) {
        return withFirstPassword(once, hash -> people.reset(name, hash, caller));
    }

    @PutMapping("/users/{name}/password")
    @Allow({Role.VIEWER, Role.PACKER, Role.DRIVER})
    @Operation(summary = "Change one's own password, which ends one's log-ins")
    ResponseEntity<UserView> changePassword(
            @PathVariable String name, @Valid @RequestBody PasswordChange given, Caller caller) {
        if (caller.role() != Role.ADMIN && !name.equalsIgnoreCase(caller.user())) {
            throw Refusal.of(HttpStatus.FORBIDDEN, "forbidden", "People change only their own password.");
        }
        Secrets.faultIn(given.password(), name, given.current()).ifPresent(fault -> {
            throw Refusal.invalid("/password", fault);
        });
        Account person = check.ownerOf(name, given.current()).orElseThrow(CheckPassword::notCurrent);
        return tagged(people.choosePassword(person, Secrets.hash(given.password()), caller));
    }

    @PostMapping("/log-ins")
    @ChangesNothing
    @Operation(summary = "Check a name and a password")
    UserView logIn(@Valid @RequestBody LogInAttempt attempt) {
        return check.ownerOf(attempt.name(), attempt.password())
                .map(passwords::viewOf)
                .orElseThrow(() -> Refusal.invalid("wrong_password", "/password", "does not go with that name"));
    }

    /** The stored reply lacks the password, so a repeat does too. */
    private static UserView withFirstPassword(Once once, Function<String, UserView> change) {
        String password = Secrets.firstPassword();
        String hash = Secrets.hash(password);
        var made = new AtomicBoolean();
        UserView person = once.commit(UserView.class, () -> {
            made.set(true);
            return change.apply(hash);
        });
        return made.get() ? person.showing(password) : person;
    }

    private static ResponseEntity<UserView> tagged(UserView person) {
        return EntityTags.tagged(person, person.version());
    }
}
