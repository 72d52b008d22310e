package dev.waybill.orders.people;

import dev.waybill.contracts.Page;
import dev.waybill.contracts.people.KeyView;
import dev.waybill.contracts.people.NewKey;
import dev.waybill.servicekit.access.Caller;
import dev.waybill.servicekit.access.ConfiguredKeys;
import dev.waybill.servicekit.accounts.Account;
import dev.waybill.servicekit.accounts.Directory;
import dev.waybill.servicekit.accounts.LastUses;
import dev.waybill.servicekit.idempotency.Once;
import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.tags.Tag;
import jakarta.validation.Valid;
import java.time.Instant;
import java.util.Map;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpStatus;
import org.springframework.web.bind.annotation.DeleteMapping;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.ResponseStatus;
import org.springframework.web.bind.annotation.RestController;

@RestController
@RequestMapping("/api/v1/keys")
@Tag(name = "People and keys")
class KeyController {

    private final Directory directory;
    private final ConfiguredKeys configured;
    private final LastUses uses;
    private final EditKeys keys;

    KeyController(Directory directory, ConfiguredKeys configured, LastUses uses, EditKeys keys) {
        this.directory = directory;
        this.configured = configured;
        this.uses = uses;
        this.keys = keys;
    }

    @GetMapping
    @Operation(summary = "List all API keys: the stored ones, then those in this service's settings")
    Page<KeyView> listKeys() {
        directory.refresh();
        Map<Account.Id, Instant> lastUses = uses.byAccount();
        Stream<KeyView> stored =
                directory.roster().all(Account.Kind.KEY).stream().map(key -> viewOf(key, lastUses.get(key.id())));
        Stream<KeyView> inSettings = configured.all().stream()
                .map(key -> new KeyView(key.name(), key.role().wireName(), true, null, null, null));
        return new Page<>(Stream.concat(stored, inSettings).toList(), null);
    }

    @PostMapping
    @ResponseStatus(HttpStatus.CREATED)
    @Operation(summary = "Make an API key for both services", description = "The reply's `key` is shown once.")
    KeyView addKey(@Valid @RequestBody NewKey given, Once once, Caller caller) {
        String secret = Secrets.newKey();
        var made = new AtomicBoolean();
        // The stored reply lacks the key, so a repeat does too.
        KeyView key = once.commit(KeyView.class, () -> {
            made.set(true);
            return viewOf(keys.add(given, secret, caller), null);
        });
        return made.get() ? key.showing(secret) : key;
    }

    @DeleteMapping("/{name}")
    @ResponseStatus(HttpStatus.NO_CONTENT)
    @Operation(summary = "Remove an API key")
    void removeKey(@PathVariable String name, Caller caller) {
        keys.remove(name, caller);
    }

    private static KeyView viewOf(Account key, @Nullable Instant lastUsedAt) {
        return new KeyView(key.name(), key.role().wireName(), false, key.createdAt(), lastUsedAt, null);
    }
}
