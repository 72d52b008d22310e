package dev.waybill.testkit;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.net.http.HttpResponse;
import java.util.List;
import tools.jackson.databind.JsonNode;

/** What a service answered. Fields are reached by JSON pointer, such as {@code /shipment/status}. */
public final class Reply {

    private final HttpResponse<byte[]> response;

    Reply(HttpResponse<byte[]> response) {
        this.response = response;
    }

    public int status() {
        return response.statusCode();
    }

    public boolean asksForARepeat() {
        return status() == 429 || status() == 503;
    }

    /** The header's first value, or an empty string. */
    public String header(String name) {
        return response.headers().firstValue(name).orElse("");
    }

    public byte[] bytes() {
        return response.body();
    }

    public String body() {
        return new String(bytes(), UTF_8);
    }

    public JsonNode json() {
        return Api.JSON.readTree(bytes());
    }

    public JsonNode at(String pointer) {
        return json().at(pointer);
    }

    /** The value as text; an empty string where it is null or missing. */
    public String text(String pointer) {
        JsonNode value = at(pointer);
        return value.isNull() || value.isMissingNode() ? "" : value.asString();
    }

    /** Where there is none, it fails as an assertion does, so that a wait for the number goes on. */
    public long number(String pointer) {
        JsonNode value = at(pointer);
        assertThat(value.isNumber())
                .as(() -> "a number at " + pointer + ", where " + this)
                .isTrue();
        return value.longValue();
    }

    /** The items of a page or a batch. */
    public List<JsonNode> items() {
        return List.copyOf(at("/items").values());
    }

    /** A problem's code. */
    public String code() {
        return text("/code");
    }

    /** The fields that a problem names. */
    public List<String> pointers() {
        return at("/errors").findValuesAsString("pointer");
    }

    public Reply expect(int status) {
        assertThat(status()).as(this::toString).isEqualTo(status);
        return this;
    }

    public Reply expect(int status, String code) {
        assertThat(expect(status).code()).as(this::toString).isEqualTo(code);
        return this;
    }

    @Override
    public String toString() {
        return "%s %s answered %d %.2000s".formatted(response.request().method(), response.uri(), status(), body());
    }
}
