package dev.waybill.servicekit.access;

import jakarta.validation.Valid;
import jakarta.validation.constraints.NotEmpty;
import jakarta.validation.constraints.NotNull;
import jakarta.validation.constraints.Pattern;
import java.util.Map;
import org.springframework.boot.context.properties.ConfigurationProperties;
import org.springframework.validation.annotation.Validated;

/** The API keys, by name. Only their hashes are configured, and there is no default key. */
@Validated
@ConfigurationProperties("waybill")
record ApiKeySettings(
        @NotEmpty(message = "needs a key: set waybill.keys.NAME.role and waybill.keys.NAME.sha256")
        Map<String, @Valid Key> keys) {

    /** @param namesUsers whether the key may send {@code Waybill-User}, as a dashboard does for its logins */
    record Key(
            @NotNull Role role,

            @NotNull @Pattern(regexp = "\\p{XDigit}{64}", message = "must be the key's SHA-256 as 64 hex digits")
            String sha256,

            boolean namesUsers) {}
}
