// The form before a first play, and the messages that tell winners.

import { editDraft, prize } from '../support/campaign.js';
import { onBothDatabases, test } from '../support/campaign-fixtures.js';
import { expect } from '../support/fixtures.js';
import { signInByCode } from '../support/providers.js';
import { readWorkbook } from '../support/workbook.js';

const WORDS = '我同意接收茶馆的优惠信息';
const FORM = `[leads]
ask_name = true
ask_email = true
questions = ["Favourite tea?"]
marketing_consent = "${WORDS}"
`;
const [HOUR, DAY] = [3600, 86_400];

async function giveLead(server, token, given = {}) {
  const { lead_form: form } = await server.ask('internal/campaign');
  const usual = {
    name: '李华',
    phone: '',
    email: 'Li@Example.com',
    answers: ['=1+1'],
    consents: false,
    language: 'en',
  };
  return server.ask('internal/me/lead', token, { form, ...usual, ...given });
}

async function playAsLead(server, given) {
  const token = await server.join();
  await giveLead(server, token, given);
  return { token, ...(await server.play(token)) };
}

onBothDatabases(() => {
  test('consent is kept with its words, withdrawn, exported and erased', async ({ campaign }) => {
    const server = await campaign.write(FORM).serve();
    const [admin, token] = [await server.admin(), await server.join()];
    expect((await server.start(token)).reason).toBe('details_needed');
    expect((await giveLead(server, token, { email: 'li' })).reason).toBe('bad_email');
    const { lead_form: form } = await server.ask('internal/campaign');
    const agreed = await playAsLead(server, {
      name: 'Agreed',
      email: 'other@example.com',
      consents: true,
    });
    await (
      await editDraft(admin, ({ fields }) =>
        Object.assign(fields, { marketing_consent: 'New words' }),
      )
    ).publish();
    expect((await giveLead(server, token, { form, consents: true })).reason).toBe('conflict');
    await giveLead(server, token, { name: 'Declined' });
    const gone = await playAsLead(server, { name: 'Withdrew', consents: true });
    await playAsLead(server, { name: 'Elsewhere', consents: true });
    await server.ask('internal/me/withdraw', gone.token, {});
    await giveLead(server, gone.token, { name: 'Withdrew', consents: true });

    const exported = async () => readWorkbook(await admin('winners.xlsx', {})).all_players;
    const rowOf = async (name) => (await exported()).find((row) => row.includes(name))?.slice(1);
    const time = expect.stringMatching(/^\d{4}-\d\d-\d\d \d\d:/);
    expect(await rowOf('Agreed')).toEqual([
      'Agreed',
      'other@example.com',
      '1',
      time,
      'consent_yes',
      WORDS,
      '=1+1',
    ]);
    expect(await rowOf('Declined')).toEqual([
      'Declined',
      'li@example.com',
      '0',
      time,
      'consent_no',
      '=1+1',
    ]);
    expect(await rowOf('Withdrew')).toEqual([
      'Withdrew',
      'li@example.com',
      '1',
      time,
      'consent_no',
      'New words',
      time,
      '=1+1',
    ]);

    expect(await rowOf('Elsewhere')).toContain('consent_no');

    const { player } = await server.ask('internal/me', agreed.token);
    await admin('sanction', { player, action: 'erase' });
    expect(await rowOf('Agreed')).toBeUndefined();
    await server.stop();
    const closed = await campaign
      .write(FORM, { closes: new Date().toISOString() })
      .serve({ words: ['--revert'] });
    await (await closed.admin())('erase', { unsent_parcels: 0 });
    expect(campaign.sql('SELECT COUNT(*) FROM leads')).toBe('0');
    expect((await giveLead(closed, token)).reason).toBe('closed');
  });

  test('a winner is told once of a win and of a parcel, by one of two servers', async ({
    campaign,
    mail,
  }) => {
    campaign.write(prize('茶具', 5, 1, 'claim = "post"'), {
      identity: 'email',
      public_url: 'https://win.example.com',
    });
    const [server] = [await campaign.serve(mail), await campaign.serve(mail)];
    const { player } = await server.ask(
      'internal/me',
      await signInByCode(server, mail, 'li@example.com'),
    );
    await (await server.admin())('sanction', { player, action: 'erase' });
    const token = await signInByCode(server, mail, 'li@example.com', 'zh-Hans');
    const { claim_code: code } = (await server.play(token)).prize;
    await expect.poll(() => mail.received).toHaveLength(2);
    await server.ask('internal/me/address', token, {
      code,
      recipient: '李华',
      phone: '13800138000',
      address: '上海',
      consent: true,
    });
    const addressed_at = Number(campaign.sql('SELECT addressed_at FROM parcels'));
    await (await server.admin())('award', { code, action: 'send', addressed_at });
    await expect
      .poll(() => campaign.sql('SELECT COUNT(*), COUNT(due_at) FROM messages'))
      .toBe('2|0');
    expect(mail.received.slice(1).map(({ to, text }) => [to, text])).toEqual([
      ['li@example.com', '恭喜你在“春节 <b>puzzle</b>”中获得茶具。查看：https://win.example.com/'],
      [
        'li@example.com',
        '你在“春节 <b>puzzle</b>”中获得的茶具已寄出。查看：https://win.example.com/',
      ],
    ]);
  });

  test('messages outlast a crash, and only what is still true is sent', async ({
    campaign,
    mail,
  }) => {
    const claimBy = new Date(Date.now() + 5 * DAY * 1000).toISOString();
    campaign.write(FORM + prize('Tea', 5, 1, `claim_by = "${claimBy}"`));
    mail.mode = 'hanging';
    const first = await campaign.serve(mail);
    const wins = {};
    for (const name of ['waits', 'collects', 'voided'])
      wins[name] = (await playAsLead(first, { email: `${name}@example.com` })).prize;
    await (await first.admin())('award', { code: wins.voided.claim_code, action: 'void' });
    await expect.poll(() => mail.heard).toBeGreaterThan(0);
    await first.stop('SIGKILL');

    mail.mode = 'taking';
    const serveLater = (seconds) =>
      campaign.serve({ env: { ...mail.env, ...campaign.clock(seconds).env } });
    const told = () =>
      mail.received
        .splice(0)
        .map(({ to, subject }) => `${to} ${subject.slice(0, 12)}`)
        .sort();
    const second = await serveLater(HOUR);
    await expect.poll(() => campaign.sql('SELECT COUNT(due_at) FROM messages')).toBe('0');
    expect(told()).toEqual(['collects@example.com You have won', 'waits@example.com You have won']);
    await second.ask('internal/claims/redeem', await second.signIn('staff'), {
      code: wins.collects.claim_code,
    });
    await second.stop();

    await serveLater(4 * DAY);
    await expect
      .poll(() => campaign.sql('SELECT COUNT(*), COUNT(due_at) FROM messages'))
      .toBe('4|0');
    expect(told()).toEqual(['waits@example.com Your Tea fro']);
  });
});

test('a winner who gave a phone number gets a text', async ({ campaign, texts }) => {
  const server = await campaign
    .write(`[leads]\nask_phone = true\n${prize('Tea', 5, 1)}`, { phone_country: 'CN' })
    .serve(texts);
  await playAsLead(server, { phone: '138 0013 8000' });
  await expect
    .poll(() => texts.received)
    .toMatchObject([{ to: '+8613800138000', kind: 'won', values: { prize: 'Tea' } }]);
});
