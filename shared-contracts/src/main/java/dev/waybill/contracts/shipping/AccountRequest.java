package dev.waybill.contracts.shipping;

import jakarta.validation.constraints.Pattern;
import jakarta.validation.constraints.Size;
import org.jspecify.annotations.Nullable;

/** The secrets of the EasyPost account. One that is left out stays as it is. */
public record AccountRequest(
        @Pattern(regexp = "\\s*[!-~]{1,200}\\s*", message = "must be a key of up to 200 characters, without spaces")
        @Nullable
        String apiKey,

        @Size(min = 1, max = 200) @Nullable String webhookSecret) {

    @Override
    public String toString() {
        return "AccountRequest[secret]";
    }
}
