package dev.waybill.servicekit.web;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import dev.waybill.contracts.Problem;
import dev.waybill.servicekit.problem.JsonRefusals;
import jakarta.validation.constraints.Size;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tools.jackson.core.JacksonException;
import tools.jackson.databind.json.JsonMapper;

class CountedCollectionsTest {

    private static final JsonMapper JSON = JsonMapper.builder()
            .addModules(new CountedCollections(), new StrictJson())
            .build();

    record Body(
            @Size(min = 1, max = 2) List<String> words,

            @Size(max = 2, message = "must have at most 2 pairs")
            Map<String, String> pairs,

            @Size(max = 2) List<Part> parts,
            List<String> free) {}

    record Part(@Size(max = 3) List<Long> ids) {}

    @Test
    void collections_that_are_full_are_read() {
        var part = new Part(List.of(1L, 2L, 3L));
        var full = new Body(List.of("a", "b"), Map.of("a", "1", "b", "2"), List.of(part, part), List.of("a", "b", "c"));

        assertThat(JSON.readValue(JSON.writeValueAsString(full), Body.class)).isEqualTo(full);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            {"words": ["a", "b", "c", never read                   | /words: size must be between 1 and 2
            {"words": [null, null, null, never read                | /words: size must be between 1 and 2
            {"pairs": {"a": "", "b": "", "c": "", never read       | /pairs: must have at most 2 pairs
            {"parts": [{}, {}, {}, never read                      | /parts: size must be between 0 and 2
            {"parts": [{}, {"ids": [1, 2, 3, 4, never read         | /parts/1/ids: size must be between 0 and 3
            {"words": ["a", 2]}                                    | /words/1: must be a string, in quotes
            {"parts": 7}                                           | /parts: must be an array
            """)
    void reading_ends_at_the_first_item_too_many_and_names_the_field(String body, String detail) {
        var failure = catchThrowableOfType(JacksonException.class, () -> JSON.readValue(body, Body.class));

        Problem problem = JsonRefusals.explain(failure).problem();

        assertThat(problem.detail()).isEqualTo(detail);
        assertThat(problem.status()).isEqualTo(422);
    }
}
