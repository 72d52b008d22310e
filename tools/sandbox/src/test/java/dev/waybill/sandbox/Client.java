package dev.waybill.sandbox;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.waybill.sandbox.http.Forms;
import dev.waybill.sandbox.http.Json;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.util.Base64;
import java.util.Map;
import java.util.stream.Stream;
import tools.jackson.databind.JsonNode;

/** Speaks to a sandbox as the two providers' customers do. */
record Client(String url) {

    static final String MESSAGES = "/2010-04-01/Accounts/" + Sandbox.ACCOUNT_SID + "/Messages";

    private static final HttpClient HTTP =
            HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();

    record Answer(HttpResponse<byte[]> response) {
        int status() {
            return response.statusCode();
        }

        byte[] body() {
            return response.body();
        }

        JsonNode json() {
            return Json.MAPPER.readTree(body());
        }

        String text(String pointer) {
            return json().at(pointer).asString();
        }
    }

    Answer create(String reference, String street) {
        return call("POST", "/v2/shipments", """
                {"shipment": {"reference": "%s", "options": {"label_format": "PDF"},
                  "to_address": {"name": "Zoë Жук 李", "street1": "%s", "city": "Portland", "state": "ME", "zip": "04101", "verify": true},
                  "from_address": {"name": "The Shop", "street1": "2 Dock St", "city": "Boston", "state": "MA", "zip": "02110"},
                  "parcel": {"weight": 12.5, "length": 8, "width": 6, "height": 4}}}
                """.formatted(reference, street));
    }

    Answer buy(Answer shipment) {
        return buy(shipment, shipment.text("/rates/0/id"));
    }

    Answer buy(Answer shipment, String rateId) {
        return call("POST", path(shipment) + "/buy", "{\"rate\": {\"id\": \"%s\"}}".formatted(rateId));
    }

    Answer read(Answer shipment) {
        return get(path(shipment));
    }

    Answer ask(Answer shipment, String action) {
        return call("POST", path(shipment) + "/" + action, "");
    }

    Answer manifest(Answer... shipments) {
        var ids = Json.array(Stream.of(shipments).map(shipment -> Json.object().put("id", shipment.text("/id"))));
        return call(
                "POST", "/v2/scan_forms", Json.object().set("shipments", ids).toString());
    }

    Answer text(String to, String statusCallback) {
        var form = Map.of("From", "+12025550100", "To", to, "Body", "Hello 👍", "StatusCallback", statusCallback);
        return call("POST", MESSAGES + ".json", Forms.encode(form));
    }

    Answer get(String path) {
        return call("GET", path, "");
    }

    Answer call(String method, String path, String body) {
        var login = path.startsWith(MESSAGES) ? Sandbox.ACCOUNT_SID + ":" + Sandbox.AUTH_TOKEN : Sandbox.API_KEY + ":";
        var request = HttpRequest.newBuilder(URI.create(url).resolve(path))
                .header("Authorization", "Basic " + Base64.getEncoder().encodeToString(login.getBytes(UTF_8)))
                .method(method, HttpRequest.BodyPublishers.ofString(body))
                .build();
        return new Answer(
                HTTP.sendAsync(request, HttpResponse.BodyHandlers.ofByteArray()).join());
    }

    private static String path(Answer shipment) {
        return "/v2/shipments/" + shipment.text("/id");
    }
}
