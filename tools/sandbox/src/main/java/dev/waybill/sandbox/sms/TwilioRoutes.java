package dev.waybill.sandbox.sms;

import dev.waybill.sandbox.control.Controls;
import dev.waybill.sandbox.control.Gate;
import dev.waybill.sandbox.control.Operation;
import dev.waybill.sandbox.http.Forms;
import dev.waybill.sandbox.http.Json;
import dev.waybill.sandbox.http.Request;
import dev.waybill.sandbox.http.Response;
import dev.waybill.sandbox.http.Router;
import java.time.Instant;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Function;
import tools.jackson.databind.node.ObjectNode;

/** Twilio's Messages resource: send, fetch and list. */
final class TwilioRoutes {

    static final String VERSION = "2010-04-01";

    private static final DateTimeFormatter RFC_2822 = DateTimeFormatter.ofPattern(
                    "EEE, dd MMM yyyy HH:mm:ss Z", Locale.US)
            .withZone(ZoneOffset.UTC);
    private static final Gate.Wording WORDING = new Gate.Wording(
            TwilioErrors.of(500, 20500, "Internal Server Error"), TwilioErrors.of(429, 20429, "Too Many Requests"));

    private final SmsProvider provider;
    private final Gate gate;
    private final Controls controls;
    private final Twilio.Account account;
    private final String messages;

    TwilioRoutes(SmsProvider provider, Gate gate, Controls controls, Twilio.Account account) {
        this.provider = provider;
        this.gate = gate;
        this.controls = controls;
        this.account = account;
        messages = messagesOf(account.sid());
    }

    void addTo(Router router) {
        router.add("POST " + messagesOf("{}") + ".json", keyed(Operation.SEND_MESSAGE, this::send));
        router.add("GET " + messagesOf("{}") + ".json", keyed(Operation.LIST_MESSAGES, this::list));
        router.add("GET " + messagesOf("{}") + "/{}.json", keyed(Operation.READ_MESSAGE, this::read));
    }

    private Response send(Request request) {
        var form = request.form();
        var text = provider.send(
                form.getOrDefault("From", form.getOrDefault("MessagingServiceSid", "")),
                form.getOrDefault("To", ""),
                form.getOrDefault("Body", ""),
                form.get("StatusCallback"));
        return Response.json(201, json(text, text.at()));
    }

    private Response read(Request request) {
        var text = provider.find(request.id())
                .orElseThrow(() -> TwilioErrors.of(404, 20404, "The message was not found."));
        return Response.json(200, json(text, Instant.now()));
    }

    private Response list(Request request) {
        var query = request.parameters();
        int size = Integer.parseInt(query.getOrDefault("PageSize", "50"));
        int page = Integer.parseInt(query.getOrDefault("Page", "0"));
        if (size < 1 || size > 1000 || page < 0) {
            throw TwilioErrors.of(400, 20001, "PageSize is from 1 to 1000, and Page from 0.");
        }
        var all = provider.list(query.get("From"), query.get("To"));
        long start = (long) page * size;
        var items = Json.array(all.stream().skip(start).limit(size).map(text -> json(text, Instant.now())));
        return Response.json(
                200,
                Json.object()
                        .put("page", page)
                        .put("page_size", size)
                        .put("start", start)
                        .put("end", start + Math.max(0, items.size() - 1))
                        .put("uri", pageUri(query, page))
                        .put("first_page_uri", pageUri(query, 0))
                        .put("previous_page_uri", page == 0 ? null : pageUri(query, page - 1))
                        .put("next_page_uri", start + size < all.size() ? pageUri(query, page + 1) : null)
                        .set("messages", items));
    }

    private String pageUri(Map<String, String> query, int page) {
        var parameters = new TreeMap<>(query);
        parameters.put("Page", String.valueOf(page));
        return messages + ".json?" + Forms.encode(parameters);
    }

    private ObjectNode json(Text text, Instant now) {
        var queued = text.isQueued(now);
        var failed = !queued && text.isUndelivered();
        var time = RFC_2822.format(text.at());
        var json = Json.object()
                .put("sid", text.sid())
                .put("account_sid", account.sid())
                .put("api_version", VERSION)
                .put("from", text.from())
                .put("to", text.to())
                .put("body", text.body())
                .put("direction", text.inbound() ? "inbound" : "outbound-api")
                .put("status", queued ? "queued" : text.lastStatus())
                .put("error_code", failed ? text.errorCode() : null)
                .put("error_message", failed ? "The message was not delivered." : null)
                .put("date_created", time)
                .put("date_updated", time)
                .put("date_sent", queued ? null : time)
                .put("num_media", "0")
                .put("num_segments", String.valueOf(text.segments()))
                .put("uri", messages + "/" + text.sid() + ".json");
        json.putObject("subresource_uris").put("media", messages + "/" + text.sid() + "/Media.json");
        return Json.withNulls(json, "price", "price_unit", "messaging_service_sid");
    }

    private Function<Request, Response> keyed(Operation operation, Function<Request, Response> route) {
        return request -> gate.pass(operation, WORDING, () -> {
            var sid = request.path().group(1);
            if (controls.refusesKey()
                    || !sid.equals(account.sid())
                    || !request.hasBasicLogin(sid, account.authToken())) {
                throw TwilioErrors.of(401, 20003, "Authenticate");
            }
            return route.apply(request);
        });
    }

    private static String messagesOf(String account) {
        return "/" + VERSION + "/Accounts/" + account + "/Messages";
    }
}
