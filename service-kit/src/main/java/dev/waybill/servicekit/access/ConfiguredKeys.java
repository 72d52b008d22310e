package dev.waybill.servicekit.access;

import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;

/** The API keys in this service's settings. They work whatever becomes of the stored ones. */
@Component
public class ConfiguredKeys {

    /** One of them. */
    public record Key(String name, Role role, boolean namesUsers) {}

    private final Map<String, Key> byHash = new HashMap<>();

    ConfiguredKeys(ApiKeySettings settings) {
        settings.keys().forEach((name, key) -> {
            Key twin = byHash.put(key.sha256().toLowerCase(Locale.ROOT), new Key(name, key.role(), key.namesUsers()));
            if (twin != null) {
                throw new IllegalArgumentException(
                        "The keys %s and %s have the same hash".formatted(twin.name(), name));
            }
        });
    }

    /** By name. */
    public List<Key> all() {
        return byHash.values().stream().sorted(Comparator.comparing(Key::name)).toList();
    }

    public boolean has(String name) {
        return byHash.values().stream().anyMatch(key -> key.name().equalsIgnoreCase(name));
    }

    @Nullable
    Key withHash(String sha256) {
        return byHash.get(sha256);
    }
}
