package dev.waybill.servicekit.secrets;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.waybill.servicekit.problem.Refusal;
import java.util.List;
import org.junit.jupiter.api.Test;

class SecretBoxTest {

    private final SecretBox box = new SecretBox("a".repeat(32));

    @Test
    void what_is_sealed_opens_under_the_same_key_and_never_looks_the_same_twice() {
        for (String secret : List.of("", "cs_0123456789", "pässwörd 🔑", "x".repeat(10_000))) {
            String sealed = box.seal(secret);

            assertThat(new SecretBox("a".repeat(32)).open(sealed)).isEqualTo(secret);
            assertThat(sealed).isNotEqualTo(box.seal(secret)).doesNotContain("cs_0123456789");
        }
    }

    @Test
    void another_key_opens_nothing_and_the_refusal_names_the_setting() {
        String sealed = box.seal("cs_0123456789");

        assertThatThrownBy(() -> new SecretBox("b".repeat(32)).open(sealed))
                .isInstanceOf(Refusal.class)
                .hasMessageContaining("waybill.secret-key is not the key that encrypted it");
    }

    @Test
    void a_text_that_was_cut_short_anywhere_does_not_open() {
        String sealed = box.seal("cs_0123456789");

        for (int length = 0; length < sealed.length(); length++) {
            String cut = sealed.substring(0, length);
            assertThatThrownBy(() -> box.open(cut)).isInstanceOf(Refusal.class);
        }
    }

    @Test
    void no_service_starts_without_a_key() {
        assertThatThrownBy(() -> new SecretBox("")).hasMessageContaining("Set waybill.secret-key");
    }

    @Test
    void a_short_key_is_refused_without_being_repeated() {
        assertThatThrownBy(() -> new SecretBox("hunter2"))
                .hasMessageContaining("waybill.secret-key")
                .hasMessageNotContaining("hunter2");
    }
}
