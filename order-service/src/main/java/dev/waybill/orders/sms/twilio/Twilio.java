package dev.waybill.orders.sms.twilio;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.waybill.orders.http.Answer;
import dev.waybill.orders.http.HttpCalls;
import dev.waybill.orders.phone.PhoneNumbers;
import dev.waybill.orders.sms.Finding;
import dev.waybill.orders.sms.OutgoingText;
import dev.waybill.orders.sms.SmsSettings;
import java.net.URLEncoder;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.apache.hc.client5.http.SystemDefaultDnsResolver;
import org.apache.hc.client5.http.classic.methods.HttpGet;
import org.apache.hc.client5.http.classic.methods.HttpPost;
import org.apache.hc.client5.http.classic.methods.HttpUriRequestBase;
import org.apache.hc.client5.http.entity.UrlEncodedFormEntity;
import org.apache.hc.core5.http.NameValuePair;
import org.apache.hc.core5.http.message.BasicNameValuePair;
import org.springframework.boot.http.client.InetAddressFilter;
import org.springframework.http.HttpHeaders;
import org.springframework.stereotype.Component;

/** Makes the calls of Twilio's Messages API. Unlike the vendor's client, it never repeats one. */
@Component
public class Twilio implements AutoCloseable {

    private static final int LISTED = 100;

    private final SmsSettings settings;
    private final HttpCalls calls;
    private final String messagesUrl;

    public Twilio(SmsSettings settings) {
        this.settings = settings;
        this.calls =
                new HttpCalls("sms", InetAddressFilter.all(), SystemDefaultDnsResolver.INSTANCE, settings.timeout());
        this.messagesUrl = settings.baseUrl() + "/2010-04-01/Accounts/" + settings.accountSid() + "/Messages.json";
    }

    /** Sends them all at once. Nothing leaves after the time limit. */
    public List<Finding> send(List<OutgoingText> messages, Duration limit) throws InterruptedException {
        List<Answer> answers =
                calls.makeAll(messages.stream().map(this::sendRequest).toList(), limit);
        return IntStream.range(0, messages.size())
                .mapToObj(i -> TwilioReplies.ofSend(
                        answers.get(i),
                        PhoneNumbers.areOfOneCountry(
                                settings.from(), messages.get(i).sms().to())))
                .toList();
    }

    /**
     * Looks for each among the latest messages to its number.
     *
     * @param accountedFor the provider's ids that belong to other messages
     */
    public List<Finding> lookUp(List<OutgoingText> messages, Set<String> accountedFor) throws InterruptedException {
        List<Answer> answers =
                calls.makeAll(messages.stream().map(this::listRequest).toList(), settings.timeout());
        Set<String> taken = new HashSet<>(accountedFor);
        List<Finding> findings = new ArrayList<>();
        for (int i = 0; i < messages.size(); i++) {
            Finding finding = TwilioReplies.ofList(answers.get(i), messages.get(i), taken);
            if (finding instanceof Finding.Taken found) {
                taken.add(found.receipt().providerId());
            }
            findings.add(finding);
        }
        return findings;
    }

    public HttpUriRequestBase sendRequest(OutgoingText message) {
        List<NameValuePair> form = new ArrayList<>();
        form.add(new BasicNameValuePair("To", message.sms().to()));
        form.add(new BasicNameValuePair(
                settings.from().matches("MG\\p{XDigit}{32}") ? "MessagingServiceSid" : "From", settings.from()));
        form.add(new BasicNameValuePair("Body", message.sms().text()));
        if (!settings.publicUrl().isEmpty()) {
            // Our id is in the URL, because the provider's is not known when its reply is lost.
            form.add(new BasicNameValuePair(
                    "StatusCallback", settings.publicUrl() + TwilioCallbackController.STATUS_PATH + message.id()));
        }
        var request = new HttpPost(messagesUrl);
        request.setEntity(new UrlEncodedFormEntity(form, UTF_8));
        return authorised(request);
    }

    public HttpUriRequestBase listRequest(OutgoingText message) {
        return authorised(new HttpGet(
                messagesUrl + "?To=" + URLEncoder.encode(message.sms().to(), UTF_8) + "&PageSize=" + LISTED));
    }

    private HttpUriRequestBase authorised(HttpUriRequestBase request) {
        request.setHeader(
                HttpHeaders.AUTHORIZATION,
                "Basic " + HttpHeaders.encodeBasicAuth(settings.accountSid(), settings.authToken(), UTF_8));
        return request;
    }

    @Override
    public void close() {
        calls.close();
    }
}
